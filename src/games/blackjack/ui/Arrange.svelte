<script lang="ts">
  import type { Settings } from '../../../core/notation.ts';
  import type { Message } from '../../../core/message.ts';
  import type { SettingsProps } from '../../../site/game-ui.ts';
  import OptionRow from '../../../site/widgets/OptionRow.svelte';
  import StackPicker from '../../cards/ui/StackPicker.svelte';
  import { readSetup } from '../notation.ts';
  import { optionLine, valueName } from '../rule-card.ts';
  import { CHOICE_KEYS, CHOICES, TABLE_NAMES } from '../tables.ts';
  import SeatSetup from './SeatSetup.svelte';

  const { settings, keys, change, t }: SettingsProps = $props();
  const { table, names, options } = $derived(readSetup(settings));
  const set = (more: Settings): Message | undefined => change({ ...settings, ...more });

  /** A table brings its own rules. The players stay, with any money that was typed for them. */
  function chooseTable(table: string): Message | undefined {
    const { cards, names: named, computer, chips, seats } = settings;
    const players: Settings =
      named || computer || chips || seats
        ? { names: named, computer, chips, seats: String(names.length) }
        : {};
    return keys.includes('seats') ? change({ table, cards, ...players }) : set({ table });
  }

  function whoGets(place: number): string {
    const seats = names.length;
    const seat = place % (seats + 1);
    if (place >= (seats + 1) * options.opening) return t('stack.later');
    if (seat === seats) return t('seat.dealer');
    return names[seat] || (seats === 1 ? t('seat.you') : t('seat.player', { number: seat + 1 }));
  }
</script>

{#if keys.includes('table')}
  <OptionRow
    label={t('setup.table')}
    about={t(`table.${table}.about`)}
    value={table}
    choices={TABLE_NAMES.map((name) => [name, t(`table.${name}.name`)])}
    choose={chooseTable}
    {t}
  />
{/if}
{#if keys.includes('seats')}<SeatSetup {settings} {change} {t} />{/if}
{#each CHOICE_KEYS.filter((key) => keys.includes(key)) as key (key)}
  <OptionRow
    label={t(`option.${key}.name`)}
    about={t(optionLine(key, options))}
    value={String(options[key])}
    choices={CHOICES[key].map((value) => [String(value), t(valueName(value))])}
    choose={(value) => set({ [key]: value })}
    {t}
  />
{/each}
{#if keys.includes('cards')}<StackPicker {settings} {change} {t} {whoGets} />{/if}
