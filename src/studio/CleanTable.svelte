<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { verbatim } from '../game-file/words.ts';
  import Board from '../game-file/table/Board.svelte';
  import type { Picture } from '../game-file/table/parts.ts';
  import { boardProps } from '../inspector/board-props.ts';
  import TablePanel from '../inspector/TablePanel.svelte';
  import { ComputerDriver } from '../session/computer.svelte.ts';
  import type { BoardProps } from '../site/game-ui.ts';
  import type { FileSession } from './stage/file-session.svelte.ts';

  /** The table alone, which tells whose turn it is and nothing of states. */
  const props: { session: FileSession } = $props();
  const { session } = untrack(() => props);
  const { t, send, game } = session;
  const computer = new ComputerDriver(session);
  const status = $derived((session.scene.table.picture as Picture | undefined)?.status);
  const scene = $derived({ ...session.scene, sentence: status ?? verbatim(t('game.about')) });
  const board = $derived({ ...boardProps({ scene, send, t }, game.words.moveLabel), computer });

  // X-ray may have been left on inside, and the viewer part-way through a move.
  if (session.scene.timeline.xray) send({ type: 'toggleXray' });
  send({ type: 'catchUp' });
</script>

<div class="clean">
  <TablePanel
    {scene}
    {t}
    Board={Board as Component<BoardProps>}
    {board}
    title={t('studio.rules')}
    waiting={false}
  />
</div>

<style>
  .clean {
    --card: clamp(3.2rem, min(13vh, 16vw), 6.5rem);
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
</style>
