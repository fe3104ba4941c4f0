<script lang="ts">
  import Results from './Results.svelte';
  import { writeRecord } from '../core/record.ts';
  import type { Host } from '../site/game-ui.ts';
  import { noteResult } from './saves.ts';
  import { untrack } from 'svelte';
  import { holdInLink } from '../inspector/address-bar.svelte.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import { PANELS } from '../inspector/kit.ts';
  import { Session } from '../inspector/session.svelte.ts';
  import Dialog from '../site/Dialog.svelte';
  import { fieldsOf, readItem, writeItem } from '../site/storage.ts';
  import type { Start } from './new-game.ts';
  import NewGame from './NewGame.svelte';
  import Notice from './Notice.svelte';
  import type { Opened } from './open-link.ts';
  import RulesPanel from './RulesPanel.svelte';
  import SavedGames from './SavedGames.svelte';
  import Score from './Score.svelte';
  import Share from './Share.svelte';
  import SoundButtons from './SoundButtons.svelte';
  import './stage.css';

  const DIALOGS = ['new', 'rules', 'score', 'saves', 'share'] as const;

  const props: { opened: Opened; starts: Start[]; go: (record: string) => void } = $props();
  const { opened, starts, go } = untrack(() => props);
  const session = new Session(opened.kit, opened.history);
  const { t } = session;
  // A faulty link stays as it came, so that it can be mended; Back returns to it.
  const addressBar = holdInLink(session, !opened.fault);
  if (opened.fault) addressBar.keep();

  const faulty = $derived(opened.fault !== undefined && session.history === opened.history);
  let dialog = $state<(typeof DIALOGS)[number]>();
  let folded = $state(fieldsOf(readItem('layout')).folded === true);
  const close = (): void => void (dialog = undefined);

  const host: Host = $derived({
    settings: session.record.settings,
    live: session.cursor.move === session.record.moves.length && !faulty,
    amend: (settings) => session.send({ type: 'amend', settings }),
    force: (move) => session.send({ type: 'move', move, forced: true }),
    begin: (settings) =>
      go(writeRecord({ ...session.record, settings, seed: '', moves: [], at: undefined })),
  });

  $effect(() => {
    if (session.history.positions !== opened.history.positions) noteResult(session);
  });

  function fold(): void {
    folded = !folded;
    writeItem('layout', { v: 1, folded });
  }
</script>

<div class="stage">
  <div class="row toolbar tools">
    {#each DIALOGS.filter((name) => name !== 'score' || session.game.score) as name (name)}
      <button aria-haspopup="dialog" onclick={() => (dialog = name)}>{t(`play.${name}`)}</button>
    {/each}
    {#if session.record.match}<span class="badge">{t('play.inMatch')}</span>{/if}
    <span class="gap"></span>
    <SoundButtons {session} />
    <button onclick={fold}>{t(folded ? 'play.unfold' : 'play.fold')}</button>
  </div>
  <Notice
    {session}
    fault={faulty ? opened.fault : undefined}
    {go}
    chooseNew={() => (dialog = 'new')}
  />
  <Inspector {session} Board={opened.Board} {host} panels={folded ? [] : PANELS} />
</div>

{#if dialog}
  <Dialog title={t(`play.${dialog}`)} {close} {t}>
    {#if dialog === 'new'}
      <NewGame {starts} {go} {t} />
    {:else if dialog === 'rules'}
      <RulesPanel {session} {addressBar} />
    {:else if dialog === 'score'}
      <Score {session} {close} />
      <Results {go} {session} />
    {:else if dialog === 'saves'}
      <SavedGames {session} {go} />
    {:else}
      <Share {session} />
    {/if}
  </Dialog>
{/if}

<style>
  .gap {
    flex: 1;
  }
  @media (max-width: 759px) {
    .tools {
      gap: 0.25rem;
      order: -2;
    }
    .tools :global(button) {
      flex: auto;
      padding-inline: 0.4rem;
    }
    .gap {
      flex-basis: 100%;
    }
  }
</style>
