<script lang="ts" module>
  import { pathTo } from '../../site/browser/links.ts';
  import type { Strings } from '../../site/language/translate.ts';

  // The editor's words come with the editor, so that no lesson has to carry them.
  const strings = (await (
    await fetch(pathTo(document.documentElement.lang.toLowerCase(), 'editor.json'))
  ).json()) as Strings;
</script>

<script lang="ts">
  import Dialog from '../../site/widgets/Dialog.svelte';
  import { translator } from '../../site/language/translate.ts';
  import type { Session } from '../session.svelte.ts';
  import Workbench from './Workbench.svelte';

  const { session, name, close }: { session: Session; name: string; close: () => void } = $props();
  const { kit } = $derived(session);
  const t = $derived(translator(kit.locale, strings));
</script>

<Dialog title={t('edit.title', { name })} {close} {t}>
  <p class="soft">{kit.strings[`gloss.${name}`]} {t('edit.lead')}</p>
  <Workbench
    {session}
    {name}
    start={kit.listings[name].text}
    draftId="{kit.game}/{name}"
    action={t('edit.run')}
    running={close}
    {t}
  />
</Dialog>
