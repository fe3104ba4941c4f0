<script lang="ts">
  import { proxy } from 'comlink';
  import { onDestroy } from 'svelte';
  import { workIdOf } from '../course/exercises/exercise.ts';
  import type { Lesson } from '../course/lesson.ts';
  import { Background, plainCopy } from '../site/browser/background.ts';
  import type { Locale } from '../site/language/locale.ts';
  import { translator, type Strings } from '../site/language/translate.ts';
  import { markCode } from './code-marks.svelte.ts';
  import { download } from './download.ts';
  import { commonestHomework, rowsOf, writeCsv } from './gradebook.ts';
  import { readHomework, type Item } from './homework.ts';
  import Intake from './Intake.svelte';
  import type { markAll, Pile } from './marking.ts';
  import Predictions, { type Questions } from './Predictions.svelte';
  import RosterField from './RosterField.svelte';
  import Scores from './Scores.svelte';
  import type { Student } from './student.ts';

  interface Props {
    locale: Locale;
    strings: Strings;
    items: Item[];
    lessons: Lesson[];
    /** The ids of all the site's exercises. */
    exercises: string[];
    questions: Questions;
  }

  const { locale, strings, items, lessons, exercises, questions }: Props = $props();
  const t = $derived(translator(locale, strings));
  const marker = new Background<{ markAll: typeof markAll }>(
    () => new Worker(new URL('./marking.worker.ts', import.meta.url), { type: 'module' }),
  );

  let fragment = $state(location.hash);
  let pile = $state.raw<Pile>({ marked: [], faults: [] });
  let roster = $state.raw<Student[]>([]);
  let progress = $state.raw<{ done?: number; total?: number }>();
  let failed = $state(false);
  let queue = Promise.resolve();

  const given = $derived(readHomework(fragment));
  const homework = $derived(
    given ??
      readHomework(commonestHomework(pile.marked)) ?? {
        items: items.map(({ id }) => id),
        due: '',
        why: '',
      },
  );
  const set = $derived(
    homework.items.flatMap((id) =>
      items.filter((item) => item.id === id && item.needs !== 'nothing'),
    ),
  );
  const code = markCode(
    () => pile.marked,
    () => exercises.filter((exercise) => homework.items.includes(workIdOf(exercise))),
  );
  const working = $derived(progress ?? code.progress);
  const rows = $derived(rowsOf(code.marked, roster, homework, set));

  async function mark(sources: [string, Blob][]): Promise<void> {
    [progress, failed] = [{}, false];
    try {
      const report = proxy((done: number, total: number) => void (progress = { done, total }));
      const more = await marker.run((api) => api.markAll(plainCopy(lessons), sources, report));
      const renewed = new Set([...more.marked, ...more.faults].map(({ source }) => source));
      pile = {
        marked: [...pile.marked, ...more.marked],
        faults: [...pile.faults.filter(({ source }) => !renewed.has(source)), ...more.faults],
      };
    } catch {
      failed = true;
    }
    progress = undefined;
  }

  onDestroy(() => marker.stop());
</script>

<svelte:window onhashchange={() => (fragment = location.hash)} />

<p>
  {#if given || pile.marked.length > 0}<b>{t('mark.marking')}</b>
    {set.map(({ title }) => title).join(' · ')}{/if}
</p>
{#if !given}<p class="soft">{t('mark.noLink')}</p>{/if}
{#if set.length < homework.items.length && given}<p class="problem">
    {t('homework.gone', { count: homework.items.length - set.length })}
  </p>{/if}
<div class="inputs">
  <section class="card">
    <h2>{t('mark.handIns')}</h2>
    <Intake take={(sources) => (queue = queue.then(() => mark(sources)))} {t} />
  </section>
  <section class="card">
    <h2>{t('roster.title')}</h2>
    <RosterField change={(students) => (roster = students)} {t} />
  </section>
</div>
{#if working}
  <p class="row">
    <progress aria-label={t('mark.working')} value={working.done ?? 0} max={working.total ?? 1}
    ></progress>
    {t('mark.working')}
    {working.total ? `${working.done} / ${working.total}` : ''}
  </p>
{/if}
<div role="alert">
  {#if failed || code.failed}<p class="problem">{t('mark.failed')}</p>{/if}
  {#each pile.faults as { source, fault }, index (index)}<p class="problem">
      <b>{source}</b>: {t(fault)}
    </p>{/each}
</div>

{#if rows.length > 0 && !code.progress && !code.failed}
  {const missing = $derived(rows.filter(({ handIn }) => !handIn))}
  <h2>{t('mark.scores')}</h2>
  <p class="row">
    <span role="status">
      {t('mark.count', { count: rows.length - missing.length, missing: missing.length })}
    </span>
    <button
      class="primary"
      onclick={() =>
        download(`${t('mark.scores')}.csv`, writeCsv(rows, homework, set, t), 'text/csv')}
    >
      {t('mark.export')}
    </button>
  </p>
  <Scores {rows} items={set} why={homework.why} {questions} {locale} {t} />
  <Predictions {rows} items={set} {questions} {t} />
{/if}
<p class="soft">{t('mark.honest')}</p>

<style>
  .inputs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0 1rem;
  }
</style>
