<script lang="ts">
  import Dialog from '../../site/widgets/Dialog.svelte';
  import { pathTo } from '../../site/browser/links.ts';
  import { formatTime } from '../../site/language/format-time.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import Assign from './Assign.svelte';
  import type { Choices, Row } from './gradebook.ts';
  import type { Marked } from './marking.ts';
  import type { Item } from '../homework.ts';
  import { choiceLabel, type Questions } from './Predictions.svelte';
  import { keyOf, labelOf } from '../student.ts';

  interface Props {
    rows: Row[];
    items: Item[];
    why: string;
    questions: Questions;
    choose: (handIns: Marked[], choice: Choices[string]) => void;
    locale: Locale;
    t: Translate;
  }

  const MOST_SHOWN = 10_000;

  const { rows, items, why, questions, choose, locale, t }: Props = $props();
  const students = $derived(rows.filter(({ likely }) => !likely).map(({ student }) => student));
  let openKey = $state<string>();
  const open = $derived(rows.find(({ student }) => keyOf(student) === openKey));

  function chooseInDialog(handIn: Marked, choice: Choices[string]): void {
    openKey = undefined;
    choose([handIn], choice);
  }
</script>

<table class="figures words scores" aria-label={t('mark.scores')}>
  <thead>
    <tr>
      {#each ['student.class', 'student.seat', 'student.name', 'mark.score', 'mark.notes'] as heading (heading)}<th>
          {t(heading)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (keyOf(row.student))}
      {const handedIn = $derived(row.handIns.length > 0)}
      <tr class={{ missing: !handedIn, unlisted: row.likely }}>
        <td>{row.student.class}</td>
        <td>{row.student.seat}</td>
        <th scope="row">
          {#if handedIn}<button
              class="link"
              aria-haspopup="dialog"
              onclick={() => (openKey = keyOf(row.student))}
            >
              {row.student.name || '–'}
            </button>{:else}{row.student.name}{/if}
        </th>
        <td class="score">{handedIn ? `${row.score} / ${items.length}` : '–'}</td>
        <td>
          {row.notes.map((note) => t(note)).join(' ')}
          {#if row.likely}<Assign
              signed={row.student}
              {students}
              likely={row.likely}
              choose={(choice) => choose(row.handIns, choice)}
              {t}
            />{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

{#if open}
  <Dialog title={labelOf(open.student)} close={() => (openKey = undefined)} {t}>
    {#each items as { id, title } (id)}
      {const {
        mark,
        work: { prediction, answer },
      } = $derived(open.best[id])}
      {const isCode = $derived(/^(exercise|make):/.test(id))}
      <h3>
        {title}
        <span class={mark?.done ? 'yes' : 'no'}>
          {t(mark?.done ? 'map.done' : mark?.notJudged ? 'mark.notJudged' : 'mark.notDone')}
        </span>
      </h3>
      <p class="row">
        {#if prediction !== undefined && questions[id]}
          {t(prediction === questions[id].answer ? 'mark.predictedRight' : 'mark.predictedWrong', {
            choice: choiceLabel(questions[id], prediction),
          })}
        {/if}
        {#if answer && !isCode}<a target="_blank" href="{pathTo(locale, 'play')}#{answer}">
            {t('mark.replay')}
          </a>{/if}
      </p>
      {#if answer && isCode}<pre class="said">{answer.slice(0, MOST_SHOWN)}</pre>{/if}
    {/each}
    {#if why}
      <h3>{why}</h3>
      {#each open.why as answer (answer)}
        <p class="said">{answer}</p>
      {:else}<p>–</p>{/each}
    {/if}
    <h3>{t('mark.handIns')}</h3>
    {#each open.handIns as handIn (handIn.id)}
      <p class="soft said">
        {labelOf(handIn.student)} · {formatTime(locale, handIn.time)} · {handIn.source}
      </p>
      <Assign
        signed={handIn.student}
        {students}
        choose={(choice) => chooseInDialog(handIn, choice)}
        {t}
      />
    {/each}
  </Dialog>
{/if}

<style>
  .missing {
    background: var(--bad-wash);
  }
  .unlisted {
    background: var(--now-wash);
  }
  @media (max-width: 559px) {
    table {
      font-size: var(--least);
    }
    table :is(th, td) {
      padding-inline: 0.2rem;
    }
  }
  tbody th {
    min-width: 4em;
    font-weight: 400;
  }
  .score {
    font-weight: 650;
    white-space: nowrap;
  }
  h3 {
    margin: 0.9rem 0 0;
    font-size: 1em;
  }
  p {
    margin: 0.2rem 0;
  }
  .yes {
    color: var(--brand);
  }
  .no {
    color: var(--bad);
  }
  pre {
    padding: 0.5rem;
    background: var(--page);
  }
  .said {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
