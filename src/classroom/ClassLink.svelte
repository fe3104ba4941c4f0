<script lang="ts">
  import type { Translate } from '../site/language/translate.ts';
  import CopyField from '../site/widgets/CopyField.svelte';
  import QrCode from '../site/widgets/QrCode.svelte';
  import { linkTo, MAX_LINK_LENGTH } from './packed-link.ts';

  interface Props {
    label: string;
    path: string;
    fragment: string;
    t: Translate;
  }

  const { label, path, fragment, t }: Props = $props();
  const link = $derived(linkTo(location.origin + path, fragment));
</script>

<CopyField {label} text={link} rows={3} primary {t} />
{#if link.length > MAX_LINK_LENGTH}
  <p class="problem" role="alert">
    {t('set.tooLong', { length: link.length, most: MAX_LINK_LENGTH })}
  </p>
{/if}
<details><summary>{t('share.qr')}</summary><QrCode {link} {t} /></details>
