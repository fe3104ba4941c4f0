<script lang="ts">
  import { onMount } from 'svelte';
  import { loadAllWork, mergeWork, saveWork, type Work } from '../course/progress.ts';
  import CopyField from '../site/widgets/CopyField.svelte';
  import { formatTime } from '../site/language/format-time.ts';
  import type { Locale } from '../site/language/locale.ts';
  import { translator, type Strings } from '../site/language/translate.ts';
  import { download } from './download.ts';
  import { readHandIns, writeCode, writeHandIn, type HandIn } from './hand-in.ts';
  import {
    endOf,
    readHomework,
    whyId,
    writeHomework,
    type Homework,
    type Item,
  } from './homework.ts';
  import Intake from './Intake.svelte';
  import { loadLastHomework, saveLastHomework } from './last-homework.ts';
  import {
    keyOf,
    labelOf,
    loadStudent,
    moveWork,
    signIn,
    signOut,
    type Student,
  } from './student.ts';
  import WhoAreYou from './WhoAreYou.svelte';

  const { locale, strings, items }: { locale: Locale; strings: Strings; items: Item[] } = $props();
  const t = $derived(translator(locale, strings));

  let homework = $state.raw<Homework>();
  let student = $state.raw<Student>();
  let work = $state.raw<Record<string, Work>>({});
  let stored = $state(true);
  let loaded = $state.raw<{ text: string; bad: boolean }[]>([]);
  // A code holds the work as it was, so it goes when the work changes.
  let code: string | undefined = $derived.by(() => void [work, student, homework]);

  const set = $derived(
    homework?.items.flatMap((id) => items.filter((item) => item.id === id)) ?? [],
  );
  const isDone = ({ id, needs }: Item): boolean =>
    needs === 'answer' ? work[id]?.passed === true : work[id]?.prediction !== undefined;
  const left = $derived(
    set.filter((item) => !isDone(item)).length +
      Number(!!homework?.why && !work[whyId(homework.why)]?.answer?.trim()),
  );

  function open(fragment = location.hash): void {
    homework = readHomework(fragment) ?? loadLastHomework();
    if (!homework) return;
    stored = saveLastHomework(homework);
    history.replaceState(null, '', `#${writeHomework(homework)}`);
  }

  function refresh(): void {
    if (stored) [student, work] = [loadStudent(), loadAllWork()];
  }

  function choose(chosen?: Student): void {
    if (chosen) stored = signIn(chosen);
    else signOut();
    [student, work] = [chosen, loadAllWork(chosen && keyOf(chosen))];
  }

  function save(id: string, more: Work): void {
    stored = saveWork(id, more) && stored;
    work = { ...work, [id]: mergeWork(work[id] ?? {}, { time: Date.now(), ...more }) };
  }

  const handInOf = (student: Student): HandIn => ({
    student,
    homework: homework ? writeHomework(homework) : '',
    time: Date.now(),
    work,
  });

  async function load(sources: [string, Blob][]): Promise<void> {
    loaded = [];
    for (const [name, blob] of sources) {
      for await (const received of readHandIns(name, blob)) {
        if ('fault' in received) {
          loaded = [...loaded, { text: `${received.source}: ${t(received.fault)}`, bad: true }];
          continue;
        }
        const { handIn } = received;
        if (!student) moveWork('', keyOf(handIn.student));
        if (!student || keyOf(student) !== keyOf(handIn.student)) choose(handIn.student);
        for (const [id, each] of Object.entries(handIn.work))
          save(id, { time: handIn.time, ...each });
        if (!homework) open(handIn.homework);
        loaded = [
          ...loaded,
          { text: t('homework.merged', { who: labelOf(handIn.student) }), bad: false },
        ];
      }
    }
  }

  onMount(() => (refresh(), open()));
</script>

<svelte:window onhashchange={() => open()} onpageshow={refresh} onstorage={refresh} />

{#if !stored}<p class="problem" role="alert">{t('homework.notStored')}</p>{/if}
<section class="card">
  <h2>{t('student.who')}</h2>
  <WhoAreYou {student} {choose} {t} />
</section>

{#if homework}
  <section class="card">
    <h2>{left > 0 ? t('homework.left', { count: left }) : t('homework.allDone')}</h2>
    {#if homework.due}<p>
        {t('homework.due', { time: formatTime(locale, endOf(homework.due)) })}
      </p>{/if}
    <ol>
      {#each set as item (item.id)}
        <li>
          <a href={item.href}>{item.title}</a>
          <span class={isDone(item) ? 'done' : 'soft'}>
            {t(isDone(item) ? 'map.done' : work[item.id] ? 'map.begun' : 'homework.toDo')}
          </span>
        </li>
      {/each}
    </ol>
    {#if set.length < homework.items.length}<p class="problem">
        {t('homework.gone', { count: homework.items.length - set.length })}
      </p>{/if}
    {#if homework.why}
      {const id = $derived(whyId(homework.why))}
      <label class="field">
        <b>{homework.why}</b>
        <textarea
          rows="3"
          maxlength="4000"
          value={work[id]?.answer ?? ''}
          oninput={(event) => save(id, { answer: event.currentTarget.value })}></textarea>
      </label>
    {/if}
  </section>
{:else}
  <p>{t('homework.none')}</p>
{/if}

<section class="card">
  <h2>{t('homework.handIn')}</h2>
  {#if student}
    {const who = $derived(student)}
    <p>{t('homework.how')}</p>
    <div class="row">
      <button
        class="primary"
        onclick={() =>
          download(
            `${who.class}-${who.seat}-${who.name}.faceup.json`,
            writeHandIn(handInOf(who)),
            'application/json',
          )}
      >
        {t('homework.file')}
      </button>
      <button onclick={async () => (code = await writeCode(handInOf(who)))}>
        {t('homework.code')}
      </button>
    </div>
    {#if code}<CopyField label={t('homework.codeLabel')} text={code} rows={4} {t} />{/if}
  {:else}
    <p class="soft">{t('homework.nameFirst')}</p>
  {/if}
</section>

<details class="card">
  <summary>{t('homework.load')}</summary>
  <p>{t('homework.loadHow')}</p>
  <Intake take={load} {t} />
  <div role="status">
    {#each loaded as { text, bad }, index (index)}<p class={bad ? 'problem' : 'done'}>
        {text}
      </p>{/each}
  </div>
</details>
<p class="soft">{t('homework.privacy')}</p>

<style>
  li span {
    margin-left: 0.5rem;
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .done {
    color: var(--brand);
    font-weight: 650;
  }
  b {
    color: var(--ink);
    font-size: 1rem;
  }
</style>
