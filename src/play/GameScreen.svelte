<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import * as z from 'zod/mini';
  import { writeRecord, type GameRecord } from '../core/record.ts';
  import type { Message } from '../core/message.ts';
  import { currentPage } from '../course/current-page.svelte.ts';
  import { syncAddressBar } from '../session/address-bar.svelte.ts';
  import { runClocks } from '../session/clock.svelte.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import { PANELS, type Panel } from '../inspector/panel.ts';
  import { Session } from '../session/session.svelte.ts';
  import type { Host } from '../site/game-ui.ts';
  import { pathTo } from '../site/browser/links.ts';
  import { readItem, writeItem } from '../storage/storage.ts';
  import { newMatchSync } from './match-sync.ts';
  import { claimMatch } from './match-tab.svelte.ts';
  import { endMatch, matchIdOf } from './matches.ts';
  import { ownTableName, type Go, type Screen, type NewGameOption } from './new-game.ts';
  import Notice from './Notice.svelte';
  import type { LoadedGame } from './open-link.ts';
  import { pauseBehindDialogs } from './pause.svelte.ts';
  import PlayTools from './PlayTools.svelte';
  import ProjectorTools from './ProjectorTools.svelte';
  import { saveResult } from './saves.ts';
  import './stage.css';
  import { takeTurnsByLink } from './turns-by-link.svelte.ts';

  const props: {
    loaded: LoadedGame;
    screen: Screen;
    starts: NewGameOption[];
    go: Go;
  } = $props();
  const { loaded, screen, starts, go } = untrack(() => props);
  const session = new Session({
    assets: loaded.assets,
    game: loaded.game,
    newBackend: loaded.newBackend,
    text: loaded.emptyRecord,
  });
  const { t } = session;
  const addressBar = syncAddressBar(session);
  const played = $derived(writeRecord({ ...session.record, at: undefined }));

  /** The game as the link had it, and what was wrong with the link. */
  let linked = $state.raw<{ played: string; moves: number; fault?: Message }>();
  const untouched = $derived(linked === undefined || linked.played === played);
  const fault = $derived(untouched ? linked?.fault : undefined);
  void addressBar.open(loaded.link).then(() => {
    linked = { played, moves: session.record.moves.length, fault: session.fault };
  });

  let dialog = $state<string>();
  // The page of a student's work links straight to their saved games.
  onMount(() => {
    if (location.search !== '?saves') return;
    dialog = 'saves';
    history.replaceState(history.state, '', location.pathname + location.hash);
  });
  const turns = takeTurnsByLink({
    session,
    addressBar,
    seating: loaded.seating,
    isReady: () => screen === 'play' && linked !== undefined,
    onPass: () => (dialog ??= 'friend'),
  });

  const matchTab = claimMatch(() =>
    linked && session.scene.turn.inMatch ? matchIdOf(session.game, session.record) : undefined,
  );
  /** The number of moves that the match had when another tab last moved. */
  let movesFromOtherTab = $state<number>();
  const syncMatch = newMatchSync(session, {
    movedHere: matchTab.claim,
    movedElsewhere(moves) {
      movesFromOtherTab = moves.length;
      turns.passAt(moves);
    },
  });
  function catchUpWithOtherTabs(): void {
    if (linked) syncMatch();
  }

  const areClocksHeld = $derived(
    !linked || session.held || turns.isWaiting || Boolean(fault ?? session.notice),
  );
  runClocks(session, () => areClocksHeld);
  pauseBehindDialogs(session, {
    runsElsewhere: () => matchTab.runsElsewhere,
    isClockRunning: () => !areClocksHeld,
  });

  const { settings, changes } = $derived(session.record);
  const { inMatch } = $derived(session.scene.turn);
  const title = $derived(changes ? undefined : ownTableName(session.game, settings, starts));

  const layout = readItem('layout', z.object({ folded: z.boolean() }));
  const defaultPanels = screen === 'play' && layout?.folded ? [] : PANELS;
  let panels = $state.raw<readonly Panel[]>(screen === 'present' ? ['chart'] : defaultPanels);

  const host: Host = $derived({
    settings,
    inMatch,
    begin: (chosen) =>
      go(writeRecord({ ...session.record, settings: chosen, seed: '', moves: [], at: undefined }), {
        byLink: turns.isOn,
      }),
  });

  /** The moves that came from a link or the Rules panel. A result is saved only after further moves. */
  let presetMoves: string | undefined;
  $effect(() => {
    if (!linked) return;
    const moves = session.record.moves.join();
    if (presetMoves === undefined || session.held) presetMoves = moves;
    // A move that another tab has overtaken is no result.
    const wasReplaced = untrack(syncMatch);
    if (moves !== presetMoves && !wasReplaced) saveResult(session);
  });

  $effect(() => {
    if (linked) currentPage.read = () => ({ session });
    return () => {
      currentPage.read = undefined;
    };
  });

  function giveUp(blockedRecord: GameRecord): void {
    endMatch(session.game, { ...blockedRecord, match: false });
    linked = undefined;
    go(writeRecord(blockedRecord));
  }

  function togglePanels(): void {
    panels = panels.length > 0 ? [] : PANELS;
    if (screen === 'play') writeItem('layout', { v: 1, folded: panels.length === 0 });
  }

  function chooseNew(): void {
    if (screen === 'play') dialog = 'new';
    else host.begin(host.settings);
  }
</script>

<svelte:window
  onstorage={catchUpWithOtherTabs}
  onpageshow={catchUpWithOtherTabs}
  onfocus={catchUpWithOtherTabs}
/>

<div class="stage">
  <div class="row toolbar tools">
    {#if screen === 'present'}
      <ProjectorTools {session} {panels} show={(layout) => (panels = layout)} />
    {:else}
      {#if screen === 'play'}
        <PlayTools {session} {addressBar} {starts} {turns} {go} bind:dialog />
      {:else}
        <a
          class="button"
          target="_blank"
          href="{pathTo(loaded.assets.locale, 'play')}#{session.recordText}"
        >
          {t('share.openFull')}
        </a>
      {/if}
      <button onclick={togglePanels}>{t(panels.length === 0 ? 'play.unfold' : 'play.fold')}</button>
    {/if}
  </div>
  <Notice {session} fault={session.record.changes ? undefined : fault} {go} {chooseNew} />
  {#if loaded.blockedRecord && linked?.moves === session.record.moves.length}
    {const blockedRecord = loaded.blockedRecord}
    <p class="problem row barred" role="alert">
      {t('play.matchGoesOn')}
      <button class="once" onclick={() => giveUp(blockedRecord)}>{t('play.giveUp')}</button>
    </p>
  {:else if session.record.match && movesFromOtherTab === session.record.moves.length}
    <p class="soft barred" role="status">{t('play.movedElsewhere')}</p>
  {/if}
  <Inspector {session} Board={loaded.Board} {host} {panels} {title} />
</div>

<style>
  .barred {
    order: -2;
    margin: 0;
    font-size: 0.85rem;
  }
</style>
