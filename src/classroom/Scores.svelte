<script lang="ts">
  import Dialog from '../site/widgets/Dialog.svelte';
  import { pathTo } from '../site/browser/links.ts';
  import { formatTime } from '../site/language/format-time.ts';
  import type { Locale } from '../site/language/locale.ts';
  import type { Translate } from '../site/language/translate.ts';
  import type { Row } from './gradebook.ts';
  import { whyId, type Item } from './homework.ts';
  import { choiceLabel, type Questions } from './Predictions.svelte';
  import { keyOf, labelOf } from './student.ts';

  interface Props {
    rows: Row[];
    items: Item[];
    why: string;
    questions: Questions;
    locale: Locale;
    t: Translate;
  }

  const MOST_SHOWN = 10_000;

  const { rows, items, why, questions, locale, t }: Props = $props();
  let open = $state.raw<Row>();
</script>

<table class="figures words">
  <thead>
    <tr>
      {#each ['student.class', 'student.seat', 'student.name', 'mark.score', 'mark.notes'] as heading (heading)}<th>
          {t(heading)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (keyOf(row.student))}
      <tr class={{ missing: !row.handIn }}>
        <td>{row.student.class}</td>
        <td>{row.student.seat}</td>
        <th scope="row">
          {#if row.handIn}<button class="link" aria-haspopup="dialog" onclick={() => (open = row)}>
              {row.student.name || '–'}
            </button>{:else}{row.student.name}{/if}
        </th>
        <td class="score">{row.handIn ? `${row.score} / ${items.length}` : '–'}</td>
        <td>{row.notes.map((note) => t(note)).join(' ')}</td>
      </tr>
    {/each}
  </tbody>
</table>

{#if open?.handIn}
  {const { work, marks, time, source } = $derived(open.handIn)}
  <Dialog title={labelOf(open.student)} close={() => (open = undefined)} {t}>
    <p class="soft">{source} · {formatTime(locale, time)}</p>
    {#each items as { id, title } (id)}
      {const { prediction, answer } = $derived(work[id] ?? {})}
      {const isCode = $derived(id.startsWith('exercise:'))}
      <h3>
        {title}
        <span class={marks[id]?.done ? 'yes' : 'no'}>
          {t(
            marks[id]?.done ? 'map.done' : marks[id]?.notJudged ? 'mark.notJudged' : 'mark.notDone',
          )}
        </span>
      </h3>
      <p class="row">
        {#if prediction !== undefined && questions[id]}
          {t(marks[id].predicted ? 'mark.predictedRight' : 'mark.predictedWrong', {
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
      <p class="said">{work[whyId(why)]?.answer || '–'}</p>
    {/if}
  </Dialog>
{/if}

<style>
  .missing {
    background: var(--bad-wash);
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
