<script lang="ts">
  import { writeBoard } from '../../games/banqi/notation.ts';
  import type { Session } from '../../inspector/session.svelte.ts';
  import CaptureGrid from './CaptureGrid.svelte';

  const { session }: { session: Session } = $props();

  function show(board: string[]): void {
    session.open(`game=banqi&turn=red&board=${writeBoard(board)}`);
    if (!session.play('a8-b8')) session.send({ type: 'goTo', at: { move: 1, step: 1 } });
  }
</script>

<CaptureGrid t={session.t} {show} />
