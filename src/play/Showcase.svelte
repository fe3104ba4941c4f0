<script lang="ts" module>
  import { loadPartsForPage } from '../games/parts.ts';

  const parts = await loadPartsForPage();
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { openRecord } from '../core/playback.ts';
  import { holdInLink } from '../inspector/address-bar.svelte.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import type { Kit } from '../inspector/kit.ts';
  import { Session } from '../inspector/session.svelte.ts';
  import { pathTo } from '../site/browser/links.ts';
  import './stage.css';

  const props: { kit: Kit; record: string; children?: Snippet } = $props();
  const { kit, record } = untrack(() => props);
  const { game, Board } = parts[kit.game];
  const session = new Session(kit, openRecord([game], record).history);
  const playPage = pathTo(kit.locale, 'play');
  holdInLink(session);

  function openLink(): void {
    // The play page opens any game, and explains what is wrong with a record.
    const { hash } = location;
    if (hash.includes('=') && session.open(hash)) location.replace(playPage + hash);
  }

  onMount(openLink);
</script>

<svelte:window onhashchange={openLink} />

<div class="stage">
  <div class="row toolbar">
    {@render props.children?.()}
    <a class="button" href="{playPage}#{session.text}">{session.t('home.open')}</a>
  </div>
  <Inspector {session} {Board} />
</div>
