<script lang="ts">
  import type { FigureProps } from '../../../site/game-ui.ts';
  import { writeBoard } from '../notation.ts';
  import CaptureGrid from './CaptureGrid.svelte';

  const MOVE = 'a8-b8';

  const { start, open, t }: FigureProps = $props();

  function show(board: string[], takes: boolean): void {
    const record = { ...start, settings: { board: writeBoard(board), turn: 'red' } };
    if (takes) open({ ...record, moves: [MOVE], at: { move: 1, step: 1 } });
    else open({ ...record, moves: [], at: undefined }, MOVE);
  }
</script>

<CaptureGrid {t} {show} />
