<script lang="ts" module>
  import { loadPartsForPage } from '../games/parts.ts';

  const parts = await loadPartsForPage();
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { holdInLink } from '../session/address-bar.svelte.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import { PANELS } from '../inspector/panel.ts';
  import type { Kit } from '../source/kit.ts';
  import { Session } from '../session/session.svelte.ts';
  import { pathTo } from '../site/browser/links.ts';
  import './stage.css';

  const props: { kit: Kit; record: string; children?: Snippet } = $props();
  const { kit, record } = untrack(() => props);
  const { game, Board } = parts[kit.game];
  const session = new Session({ kit, game, text: record });
  const playPage = pathTo(kit.locale, 'play');
  const addressBar = holdInLink(session);

  /** The table alone invites a move. The panels come with it, to show what it did. */
  let touched = $state(false);
  const untouched = session.text;
  $effect(() => {
    if (session.text !== untouched || session.scene.refused) touched = true;
  });

  async function openLink(hash = location.hash): Promise<void> {
    if (!hash.includes('=')) return;
    await addressBar.open(hash);
    // The play page opens any game, and explains what is wrong with a record.
    if (session.fault) location.replace(playPage + hash);
  }

  onMount(() => void openLink());
</script>

<svelte:window onhashchange={() => openLink(location.hash || record)} />

<div class={['stage', { inviting: !touched }]}>
  <div class="row toolbar">
    {@render props.children?.()}
    {#if touched}<a class="button" href="{playPage}#{session.text}">
        {session.t('home.open')}
      </a>{/if}
  </div>
  <Inspector {session} {Board} panels={touched ? PANELS : []} />
</div>
