<script lang="ts">
  import type { Step } from '../../../core/step.ts';
  import { replay, sentenceOf, stepsOf, type History } from '../../../engine/playback.ts';
  import type { At } from '../../../core/record.ts';
  import type { Table } from '../rules/types.ts';
  import { TABLE_NAMES } from '../tables.ts';
  import type { FigureProps } from '../../../site/game-ui.ts';

  const MOST_MOVES = 8;

  const { game, record, open, t }: FigureProps = $props();

  function playAt(table: string): History {
    const settings = game.notation.tidy({
      table,
      seats: '1',
      ...(record.settings.cards && { cards: record.settings.cards }),
    });
    return replay(game, {
      ...record,
      settings,
      moves: record.moves.slice(0, MOST_MOVES),
      at: undefined,
    }).history;
  }

  /** Two steps agree if they take the same arrow and leave the same verdicts, whatever the stakes. */
  function marksOf(history: History): { at: At; step: Step; sign: string }[] {
    return history.positions.flatMap((_, move) =>
      stepsOf(history, move).map((step, index) => {
        const verdicts = (step.context as Table).seats[0].hands.map(({ outcome, paid, bet }) => [
          outcome,
          paid / bet,
        ]);
        return {
          at: { move, step: index + 1 },
          step,
          sign: `${step.taken?.arrow.id} ${verdicts.join()}`,
        };
      }),
    );
  }

  const inView = $derived(marksOf(playAt(record.settings.table)));
  const rows = $derived(
    TABLE_NAMES.map((table) => {
      const history = playAt(table);
      const marks = marksOf(history);
      const differs = marks.findIndex(({ sign }, index) => sign !== inView[index]?.sign);
      const parts = differs < 0 && marks.length < inView.length ? marks.length - 1 : differs;
      const { step } = marks[marks.length - 1];
      const ending = t(sentenceOf(game, step));
      return { table, history, marks, parts, ending };
    }),
  );
</script>

{#each rows as { table, history, marks, parts, ending } (table)}
  <button
    aria-pressed={table === record.settings.table}
    onclick={() => open({ ...history.record, at: marks[parts]?.at })}
  >
    <b>{t(`table.${table}.name`)}</b>
    <span
      class="marks"
      role="img"
      aria-label={parts < 0 ? t('tables.same') : t('tables.parts', { step: parts })}
    >
      {#each marks.slice(1), index (index)}<i class={{ after: parts >= 0 && index >= parts }}>
          {index + 1 === parts ? '⚑' : '•'}
        </i>{/each}
    </span>
    <small>{ending}</small>
  </button>
{/each}

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    width: 100%;
    margin: 0.25rem 0;
    padding: 0.3rem 0.45rem;
    border-color: var(--line);
    text-align: left;
  }
  small {
    grid-column: 1 / -1;
    font-weight: 400;
  }
  i {
    display: inline-block;
    width: 0.55rem;
    font-style: normal;
    text-align: center;
  }
  .after {
    color: var(--now);
  }
</style>
