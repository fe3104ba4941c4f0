<script lang="ts">
  import type { SettingsProps } from '../../../site/game-ui.ts';
  import StackPicker from '../../cards/ui/StackPicker.svelte';

  const { settings, change, t }: SettingsProps = $props();
</script>

<StackPicker
  {settings}
  {change}
  {t}
  whoGets={(place) => t(place % 2 === 0 ? 'seat.you' : 'seat.computer')}
/>
