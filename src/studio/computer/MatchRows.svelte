<script lang="ts">
  import type { Message } from '../../core/message.ts';
  import {
    comparisonOf,
    evenShare,
    rateOf,
    rateText,
    type Tally,
  } from '../../game-file/players/match-result.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import RateBar from '../../site/widgets/RateBar.svelte';

  interface Props {
    matches: (Tally & { opponent: Message; isOld?: boolean })[];
    t: Translate;
  }

  const { matches, t }: Props = $props();
</script>

<ul aria-label={t('computer.results')}>
  {#each matches as match, index (index)}
    {const { opponent, games, wins, draws, isOld } = $derived(match)}
    {const rate = $derived(rateOf(wins, games))}
    <li class={{ old: isOld }}>
      <span>
        <b>{t(opponent)}</b>
        {t('computer.tally', { wins, draws, losses: games - wins - draws })}
        {#if isOld}<i>{t('computer.old')}</i>{/if}
      </span>
      <RateBar {...rate} even={evenShare(match)} />
      <span class="figure"><b>{rateText(rate)}</b> {t(`comparison.${comparisonOf(match)}`)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0.6rem 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 9.5rem;
    align-items: center;
    gap: 0.15rem 0.6rem;
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
  }
  li > :first-child {
    grid-column: 1 / -1;
  }
  .figure {
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .figure b {
    display: block;
  }
  .old {
    color: var(--soft);
  }
</style>
