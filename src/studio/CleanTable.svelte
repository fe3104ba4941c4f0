<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { verbatim } from '../game-file/words.ts';
  import Board from '../game-file/table/Board.svelte';
  import type { Picture } from '../game-file/table/parts.ts';
  import { boardProps } from '../inspector/board-props.ts';
  import TablePanel from '../inspector/TablePanel.svelte';
  import Timeline from '../inspector/Timeline.svelte';
  import { ComputerDriver } from '../session/computer.svelte.ts';
  import { followDelays } from '../session/delay.svelte.ts';
  import type { BoardProps } from '../site/game-ui.ts';
  import type { Session } from '../session/session.svelte.ts';

  /** The table alone, which tells whose turn it is and nothing of states. With no `again`, it is a replay. */
  const props: { session: Session; again?: () => void } = $props();
  const { session, again } = untrack(() => props);
  const { t, send, game } = session;
  const computer = new ComputerDriver(session);
  followDelays(session);
  const picture = $derived(session.scene.table.picture as Picture | undefined);
  const scene = $derived({
    ...session.scene,
    sentence: picture?.status ?? verbatim(t('game.about')),
  });
  const board = $derived({ ...boardProps({ scene, send, t }, game.words.moveLabel), computer });

  // X-ray may have been left on inside, and the cursor part-way through a move.
  // A replay needs it on, or the table would be covered between turns.
  if (session.scene.timeline.xray !== !again) send({ type: 'toggleXray' });
  if (!again) send({ type: 'setStepSize', stepSize: 'move' });
  send({ type: 'catchUp' });
</script>

<div class={['clean', { over: picture?.over }]}>
  <TablePanel
    {scene}
    {t}
    Board={Board as Component<BoardProps>}
    {board}
    title={t('studio.rules')}
    waiting={false}
  />
  {#if picture?.over && again}<button class="primary once" onclick={again}>
      {t('studio.playAgain')}
    </button>{/if}
</div>
{#if !again}<Timeline scene={session.scene} {send} {t} byLine={false} />{/if}

<style>
  .clean {
    --card: clamp(3.2rem, min(13vh, 16vw), 6.5rem);
    position: relative;
    display: grid;
    flex: 1;
    align-self: center;
    width: min(100%, 60rem);
    min-height: 0;
    margin-bottom: 0.5rem;
  }
  .clean :global(.sentence) {
    justify-content: center;
    font-size: 1.05rem;
  }
  .over :global(.sentence) {
    padding-right: 8rem;
    background: var(--now-wash);
    font-size: 1.3rem;
    font-weight: 700;
  }
  button {
    position: absolute;
    right: 0.5rem;
    bottom: 0.45rem;
  }
</style>
