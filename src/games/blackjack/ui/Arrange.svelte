<script lang="ts">
  import type { SettingsProps } from '../../../site/game-ui.ts';
  import StackPicker from '../../cards/ui/StackPicker.svelte';
  import { readSetup } from '../notation.ts';

  const { settings, change, t }: SettingsProps = $props();
  const { names, options } = $derived(readSetup(settings));

  function whoGets(place: number): string {
    const seats = names.length;
    const seat = place % (seats + 1);
    if (place >= (seats + 1) * options.opening) return t('stack.later');
    if (seat === seats) return t('seat.dealer');
    return names[seat] || (seats === 1 ? t('seat.you') : t('seat.player', { number: seat + 1 }));
  }
</script>

<StackPicker {settings} {change} {t} {whoGets} />
