<script lang="ts" module>
  const compact = new Intl.NumberFormat('en', { notation: 'compact' });
</script>

<script lang="ts">
  import type { BoardProps } from '../../../site/game-ui.ts';
  import type { Table } from '../rules/types.ts';

  const { view, play, t }: Pick<BoardProps<Table>, 'view' | 'play' | 't'> = $props();
  const { unit } = $derived(view.options);
  const seat = $derived(view.seats[view.turn.seat]);
  // The rack suits the money on the table: 1,000 chips in units of 1 need larger ones.
  const sizes = $derived(seat.startingChips >= 200 * unit ? [1, 10, 50, 100] : [1, 2, 5, 10]);
</script>

<div class="rack" role="group" aria-label={t('bet.rack')}>
  {#each sizes as size (size)}
    <button
      class="chip again"
      title={t('bet.add', { amount: size * unit })}
      onclick={() => play(`bet${seat.bet + size * unit}`)}
    >
      +{compact.format(size * unit)}
    </button>
  {/each}
  <button class="least plain" onclick={() => play(`bet${unit}`)}>{t('bet.least')}</button>
</div>

<style>
  .rack {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-height: calc(var(--card) * 1.4);
  }
  .chip {
    flex: none;
    width: 3.9em;
    height: 3.9em;
    padding: 0;
    border: 0.33em dashed #fffefb;
    border-radius: 50%;
    background: #35589a;
    color: #fff;
    font-size: max(var(--least), 0.9em);
    font-weight: 700;
    box-shadow: 0 2px 4px #0007;
  }
  .chip:nth-child(2) {
    background: #a52a22;
  }
  .chip:nth-child(3) {
    background: #22282b;
  }
  .chip:nth-child(4) {
    background: #6a3a94;
  }
  .least {
    padding: 0 0.3em;
    text-decoration: underline;
  }
</style>
