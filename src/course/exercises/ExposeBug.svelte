<script lang="ts">
  import type { Snippet } from 'svelte';
  import { writeRecord } from '../../core/record.ts';
  import type { Session } from '../../session/session.svelte.ts';
  import Dialog from '../../site/widgets/Dialog.svelte';
  import NextStep from '../../site/widgets/NextStep.svelte';
  import type { GameParts } from '../../site/game-ui.ts';
  import SettingsEditor from '../SettingsEditor.svelte';
  import type { Exercise } from './exercise.ts';
  import { findMismatch, type GameVersion, type Mismatch } from './mismatch.ts';
  import { showPanel } from './show-panel.ts';
  import SideBySide from './SideBySide.svelte';

  interface Props {
    session: Session;
    Board: GameParts['Board'];
    exercise: Exercise;
    /** The correct game, and the faulty one. */
    versions: [GameVersion, GameVersion];
    pass: (answer: string) => void;
    next: () => void;
    outcome: Snippet;
    isPassed: boolean;
  }

  const { session, Board, exercise, versions, pass, next, outcome, isPassed }: Props = $props();
  const { t, record } = $derived(session);
  const { game } = $derived(versions[0]);
  let mismatch = $state.raw<Mismatch>();
  const played = $derived(writeRecord({ ...record, at: undefined }));
  let compared = $state<string>();
  const same = $derived(compared === played);

  function compare(): void {
    mismatch = findMismatch(versions, record);
    compared = mismatch ? undefined : played;
    if (!mismatch) return;
    session.send({ type: 'goTo', at: mismatch.at });
    pass(session.recordText);
    session.send({ type: 'seek', call: { name: exercise.name }, move: mismatch.move });
  }
</script>

<p>{t('hunt.expose')}</p>
<SettingsEditor {session} start={exercise.record} keys={exercise.free} />
<NextStep>
  <p class="problem" role="status">{same ? t('hunt.same') : ''}</p>
  {@render outcome()}
  <button class="on-phone" onclick={() => showPanel('section.table')}>{t('hunt.toTable')}</button>
  <button class={{ primary: !isPassed }} onclick={compare}>{t('hunt.compare')}</button>
</NextStep>
<button onclick={() => session.open(exercise.record)}>{t('lesson.resetTask')}</button>

{#if mismatch}
  <Dialog title={t('hunt.parted')} close={() => (mismatch = undefined)} {t}>
    <SideBySide
      {game}
      {Board}
      {mismatch}
      valueStyle={{ dialect: session.dialect, token: game.table.token }}
      {t}
    />
    <div class="find-line">
      <button class="primary" onclick={next}>{t('hunt.findLine')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .find-line {
    position: sticky;
    bottom: -1.25rem;
    z-index: 3;
    margin-bottom: -1.25rem;
    padding: 0.6rem 0;
    background: var(--surface);
  }
</style>
