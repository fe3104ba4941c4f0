<script lang="ts">
  import type { Translate } from '../../site/language/translate.ts';
  import { tallyOf, type Standing } from './standings.ts';
  import type { Meeting } from './tournament.ts';

  interface Props {
    standings: Standing[];
    names: string[];
    meetings: Meeting[];
    open: (meeting: Meeting) => void;
    t: Translate;
  }

  const KEYS: Record<string, [down: number, across: number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  const { standings, names, meetings, open, t }: Props = $props();
  const byPair = $derived(new Map(meetings.map((meeting) => [meeting.entries.join(), meeting])));
  const meetingOf = (one: number, other: number): Meeting | undefined =>
    byPair.get(`${Math.min(one, other)},${Math.max(one, other)}`);

  /** A class has over a thousand cells, so the grid is one stop for Tab, and the arrow keys move in it. */
  function onkeydown(event: KeyboardEvent, row: number, column: number): void {
    const [down, across] = KEYS[event.key] ?? [];
    if (down === undefined) return;
    event.preventDefault();
    const far = row + down === column + across ? 2 : 1;
    const table = (event.currentTarget as HTMLElement).closest('table');
    table
      ?.querySelector<HTMLElement>(`[data-at="${row + far * down} ${column + far * across}"]`)
      ?.focus();
  }
</script>

<h3>{t('tournament.grid')}</h3>
<p class="soft">{t('tournament.gridLegend')}</p>
<div class="scrolls">
  <table aria-label={t('tournament.grid')} style:--entries={standings.length}>
    <thead>
      <tr>
        <td></td>
        {#each standings as { entry }, index (entry)}<th scope="col" aria-label={names[entry]}>
            {index + 1}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each standings as { entry }, row (entry)}
        <tr>
          <th scope="row">{row + 1}. {names[entry]}</th>
          {#each standings as { entry: other }, column (other)}
            {const meeting = $derived(meetingOf(entry, other))}
            <td>
              {#if meeting}
                {const side = $derived(meeting.entries.indexOf(entry))}
                {const tally = $derived(tallyOf(meeting, side))}
                {const lead = $derived(tally.wins - tallyOf(meeting, 1 - side).wins)}
                {const label = $derived(
                  t('tournament.cell', { one: names[entry], other: names[other], ...tally }),
                )}
                <button
                  class={{ ahead: lead > 0, behind: lead < 0 }}
                  title={label}
                  aria-label={label}
                  aria-haspopup="dialog"
                  data-at="{row} {column}"
                  tabindex={row === 0 && column === 1 ? 0 : -1}
                  onclick={() => open(meeting)}
                  onkeydown={(event) => onkeydown(event, row, column)}
                >
                  {tally.wins}
                </button>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scrolls {
    overflow-x: auto;
  }
  table {
    border-collapse: collapse;
    font-size: var(--least);
    font-variant-numeric: tabular-nums;
  }
  th {
    font-weight: 400;
  }
  tbody th {
    position: sticky;
    left: 0;
    max-width: 9rem;
    padding-right: 0.5rem;
    background: var(--page);
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
    overflow: hidden;
  }
  td {
    padding: 1px;
  }
  button {
    display: block;
    width: 100%;
    /* A small class gets larger cells. */
    min-width: clamp(1.6rem, 40rem / var(--entries), 3rem);
    aspect-ratio: 1;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0.2rem;
    background: var(--sunken);
    font-size: inherit;
    font-weight: 400;
  }
  button.ahead {
    background: var(--brand);
    color: var(--on-brand);
    font-weight: 700;
  }
  button.behind {
    background: var(--bad-wash);
  }
</style>
