<script lang="ts">
  import type { Rule } from '../../core/tracer.ts';
  import type { Session } from '../../inspector/session.svelte.ts';
  import Dialog from '../../site/widgets/Dialog.svelte';
  import type { GameParts } from '../../site/game-ui.ts';
  import Arranger from '../Arranger.svelte';
  import type { Exercise } from './exercise.ts';
  import { showCall } from './in-session.ts';
  import { findParting, type Parting } from './parting.ts';
  import SideBySide from './SideBySide.svelte';

  interface Props {
    session: Session;
    Board: GameParts['Board'];
    exercise: Exercise;
    faulty: Record<string, Rule>;
    pass: (answer: string) => void;
    next: () => void;
  }

  const { session, Board, exercise, faulty, pass, next }: Props = $props();
  const { t, game, record } = $derived(session);
  let parting = $state.raw<Parting>();
  let same: boolean | undefined = $derived.by(() => void record);

  function compare(): void {
    parting = findParting(game, record, faulty, t);
    same = !parting;
    if (!parting) return;
    session.send({ type: 'goTo', at: parting[1].at });
    pass(session.text);
    showCall(session, exercise.name, parting[1].move);
  }
</script>

<p>{t('hunt.expose')}</p>
<div class="row">
  <button class="primary" onclick={compare}>{t('hunt.compare')}</button>
  <button onclick={() => session.open(exercise.record)}>{t('lesson.resetTask')}</button>
</div>
<p class="problem" role="status">{same ? t('hunt.same') : ''}</p>
<Arranger {session} start={exercise.record} keys={exercise.free} />

{#if parting}
  <Dialog title={t('hunt.parted')} close={() => (parting = undefined)} {t}>
    <SideBySide {session} {Board} {parting} {faulty} />
    <p><button class="primary" onclick={next}>{t('hunt.findLine')}</button></p>
  </Dialog>
{/if}
