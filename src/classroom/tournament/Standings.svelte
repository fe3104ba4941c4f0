<script lang="ts">
  import { rateText } from '../../game-file/players/match-result.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import RateBar from '../../site/widgets/RateBar.svelte';
  import { studentLabel } from '../student.ts';
  import type { Entry } from './class-tournament.svelte.ts';
  import type { Standing } from './standings.ts';
  import type { TournamentResult } from './tournament.ts';

  interface Props {
    standings: Standing[];
    entries: Entry[];
    result: TournamentResult;
    t: Translate;
  }

  const { standings, entries, result, t }: Props = $props();
</script>

<table class="figures words" aria-label={t('tournament.standings')}>
  <thead>
    <tr>
      <th>{t('tournament.place')}</th>
      <th>{t('student.name')}</th>
      <th>{t('tournament.points')}</th>
      <th>{t('tournament.record')}</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as { entry, place, games, wins, draws, faults, rate } (entry)}
      <tr class={{ faulty: faults > 0 }}>
        <td>{place}</td>
        <th scope="row">
          {studentLabel(entries[entry].student)}
        </th>
        <td class="points">
          <div><RateBar {...rate} even={1 / result.seats} /><span>{rateText(rate)}</span></div>
        </td>
        <td class="record">{wins}–{draws}–{games - wins - draws}</td>
      </tr>
      {#if faults > 0}
        <tr>
          <td></td>
          <td class="fault" colspan="3">
            {t('tournament.faults', { count: faults })}
            {result.whyFaulty[entry] ? t(result.whyFaulty[entry]) : ''}
          </td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  tbody th {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .faulty > * {
    border-bottom: 0;
  }
  .fault {
    color: var(--bad);
    font-size: var(--least);
  }
  .points {
    width: 45%;
  }
  .points div {
    display: grid;
    align-items: center;
    gap: 0 0.5rem;
  }
  .points span,
  .record {
    white-space: nowrap;
  }
  @media (min-width: 700px) {
    .points div {
      grid-template-columns: minmax(0, 1fr) 8.5rem;
    }
  }
  @media (max-width: 559px) {
    table {
      font-size: var(--least);
    }
    table :is(th, td) {
      padding-inline: 0.2rem;
    }
  }
</style>
