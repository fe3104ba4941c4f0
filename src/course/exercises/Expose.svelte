<script lang="ts">
  import { writeRecord } from '../../core/record.ts';
  import type { Session } from '../../session/session.svelte.ts';
  import Dialog from '../../site/widgets/Dialog.svelte';
  import type { GameParts } from '../../site/game-ui.ts';
  import Arranger from '../Arranger.svelte';
  import type { Exercise } from './exercise.ts';
  import { findParting, type Contender, type Parting } from './parting.ts';
  import SideBySide from './SideBySide.svelte';

  interface Props {
    session: Session;
    Board: GameParts['Board'];
    exercise: Exercise;
    /** The true game, and the faulty one. */
    contenders: [Contender, Contender];
    pass: (answer: string) => void;
    next: () => void;
  }

  const { session, Board, exercise, contenders, pass, next }: Props = $props();
  const { t, game, record } = $derived(session);
  let parting = $state.raw<Parting>();
  const played = $derived(writeRecord({ ...record, at: undefined }));
  let compared = $state<string>();
  const same = $derived(compared === played);

  function compare(): void {
    parting = findParting(contenders, record);
    compared = parting ? undefined : played;
    if (!parting) return;
    session.send({ type: 'goTo', at: parting.at });
    pass(session.text);
    session.send({ type: 'seek', call: { name: exercise.name }, move: parting.move });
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
    <SideBySide {game} {Board} {parting} {t} />
    <p><button class="primary" onclick={next}>{t('hunt.findLine')}</button></p>
  </Dialog>
{/if}
