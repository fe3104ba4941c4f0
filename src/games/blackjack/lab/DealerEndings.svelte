<script lang="ts">
  import type { Translate } from '../../../site/language/translate.ts';
  import { RANKS } from '../../cards/rules/cards.ts';
  import type { Column } from '../odds/charts.ts';
  import Bars from './Bars.svelte';

  const { columns, t }: { columns: Column[]; t: Translate } = $props();
  let shown = $state(0);

  const rows = $derived.by(() => {
    const one = columns.find(({ up }) => up === shown);
    const chances: Record<string, number> = {};
    for (const { chance, endings } of one ? [{ ...one, chance: 1 }] : columns) {
      // A dealer stopped by the card limit can end on many low totals, all of them rare.
      for (const [ending, share] of Object.entries(endings)) {
        const name = Number(ending) < 16 ? '15' : ending;
        chances[name] = (chances[name] ?? 0) + chance * share;
      }
    }
    const labels: Record<string, string> = {
      15: '≤ 15',
      natural: t('outcome.natural'),
      bust: t('lab.bust'),
    };
    return Object.entries(chances)
      .filter(([, value]) => value > 0)
      .map(([ending, value]) => ({ label: labels[ending] ?? ending, value }));
  });
</script>

{#if columns.length > 1}
  <label class="row">
    {t('lab.shows')}
    <select bind:value={shown}>
      <option value={0}>{t('lab.anyCard')}</option>
      {#each columns as { up } (up)}<option value={up}>{RANKS[up - 1]}</option>{/each}
    </select>
  </label>
{/if}
<Bars
  heading={t('lab.endsOn')}
  unit={t('lab.chance')}
  {rows}
  format={(value) => `${(100 * value).toFixed(1)}%`}
/>
