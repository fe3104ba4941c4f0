<script lang="ts">
  import { untrack } from 'svelte';
  import { ComputerDriver } from '../session/computer.svelte.ts';
  import type { Live } from '../session/live.ts';
  import type { Thinking } from '../site/game-ui.ts';

  /** It draws nothing. As a component it can come late, and still stop when its table goes. */
  const { session, seat }: { session: Live; seat: (computer: Thinking) => void } = $props();
  const driver = new ComputerDriver(untrack(() => session));
  $effect(() => seat(driver));
</script>
