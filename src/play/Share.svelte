<script lang="ts">
  import type { Session } from '../inspector/session.svelte.ts';
  import CopyField from '../site/CopyField.svelte';
  import { pathTo } from '../site/links.ts';

  const { session }: { session: Session } = $props();
  const { t, kit } = $derived(session);
</script>

<CopyField
  label={t('share.link')}
  text="{location.origin}{pathTo(kit.locale, 'play')}#{session.text}"
  {t}
/>
