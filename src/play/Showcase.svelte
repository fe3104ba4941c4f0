<script lang="ts" module>
  import { loadPartsForPage } from '../session/game-parts.ts';

  const parts = await loadPartsForPage();
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { syncAddressBar } from '../session/address-bar.svelte.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import { PANELS } from '../inspector/panel.ts';
  import type { GameAssets } from '../session/assets.ts';
  import { Session } from '../session/session.svelte.ts';
  import { pathTo } from '../site/browser/links.ts';
  import './stage.css';

  const props: { assets: GameAssets; record: string; children?: Snippet } = $props();
  const { assets, record } = untrack(() => props);
  const { game, Board, newBackend } = parts[assets.game];
  const session = new Session({ assets, game, newBackend, text: record });
  const playPage = pathTo(assets.locale, 'play');
  const addressBar = syncAddressBar(session);

  /** At first only the table is shown. The panels appear after the first move. */
  let touched = $state(false);
  const untouched = session.recordText;
  $effect(() => {
    if (session.recordText !== untouched || session.scene.refused) touched = true;
  });

  async function openLink(hash = location.hash): Promise<void> {
    if (!hash.includes('=')) return;
    await addressBar.open(hash);
    // The play page opens any game, and explains what is wrong with a record.
    if (session.fault) location.replace(playPage + hash);
  }

  onMount(() => {
    void openLink();
  });
</script>

<svelte:window onhashchange={() => openLink(location.hash || record)} />

<div class={['stage showcase', { inviting: !touched }]}>
  <div class="row toolbar">
    {@render props.children?.()}
    {#if touched}<a class="button" href="{playPage}#{session.recordText}">
        {session.t('home.open')}
      </a>{/if}
  </div>
  <Inspector {session} {Board} panels={touched ? PANELS : []} />
</div>
