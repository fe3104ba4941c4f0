<script lang="ts" module>
  import { loadPartsForPage } from '../../games/parts.ts';

  const parts = await loadPartsForPage();
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { message, type Message } from '../../core/message.ts';
  import { openRecord } from '../../core/playback.ts';
  import { Edits } from '../../inspector/edits.svelte.ts';
  import Inspector from '../../inspector/Inspector.svelte';
  import type { Kit } from '../../inspector/kit.ts';
  import { Session } from '../../inspector/session.svelte.ts';
  import type { Wanted } from '../../inspector/step-trace.ts';
  import Icon from '../../site/widgets/Icon.svelte';
  import { LOCALES } from '../../site/language/locale.ts';
  import Arranger from '../Arranger.svelte';
  import Hints from '../Hints.svelte';
  import '../lesson.css';
  import { loadWork, mergeWork, saveWork, type Work } from '../progress.ts';
  import Prose from '../Prose.svelte';
  import './exercise.css';
  import { workIdOf, type Case, type Exercise, type ExerciseText } from './exercise.ts';
  import Expose from './Expose.svelte';
  import { givenVersion, isCallOf, showCall } from './in-session.ts';
  import type { Failure } from './judge.ts';
  import OrderLines from './OrderLines.svelte';
  import PointToLine from './PointToLine.svelte';
  import Verdict from './Verdict.svelte';

  const props: {
    kit: Kit;
    exercise: Exercise;
    text: ExerciseText;
    heading?: Snippet;
    onward?: Snippet;
  } = $props();
  const { kit, exercise, text } = untrack(() => props);
  const { name, hunt, lines = [], start } = exercise;
  const { game, Board } = parts[exercise.game];
  const session = new Session(kit, openRecord([game], exercise.record).history);
  const { t } = session;
  const given = givenVersion(exercise);
  const stages = hunt ? ['expose', 'point', 'mend'] : ['order', 'write'];
  const last = stages.length - 1;
  // The last stage is the exercise's answer. The earlier ones are kept beside it.
  const idOf = (index: number): string =>
    workIdOf(exercise) + (index < last ? `/${stages[index]}` : '');

  let awake = $state(false);
  let stage = $state(0);
  let work = $state<Work[]>([]);
  let verdict = $state.raw<Failure | 'passed'>();
  let notice = $state('');
  let favourites = $state.raw<Wanted[]>([name]);
  let box: HTMLElement;

  function save(answer: string, passed = true): void {
    work[stage] = mergeWork(work[stage], { answer, passed });
    if (!saveWork(idOf(stage), { answer, passed })) notice = t('lesson.notStored');
  }

  function go(index: number): void {
    [stage, verdict, notice] = [index, undefined, ''];
    if (session.edits?.mine[name]) session.edits.reset();
    requestAnimationFrame(() => box.focus());
  }

  /** Returns what keeps the code from running at all. */
  async function check(code: string): Promise<Message | undefined> {
    [verdict, notice] = [undefined, ''];
    const { askJudge } = await import('./ask-judge.ts');
    const failure = await askJudge(exercise, code);
    verdict = failure ?? 'passed';
    save(code, !failure);
    return failure?.fault;
  }

  async function checkOrder(code: string): Promise<void> {
    const fault = await check(code).catch(() => message('edit.notLoaded'));
    if (fault) return void (notice = t(fault));
    const { versionOf } = await import('../../inspector/editor/version.ts');
    session.edits?.apply(
      name,
      await versionOf(name, kit.listings[name], code, (reason) => session.edits?.reset(reason)),
    );
  }

  function open(at: Case): void {
    favourites = [isCallOf(name, at), name];
    session.open(at.record);
    showCall(session, favourites[0], at.move);
  }

  onMount(() => {
    new Edits(session, { [name]: given });
    work = stages.map((_, index) => loadWork(idOf(index)));
    stage = Math.min(work.findLastIndex(({ passed }) => passed) + 1, last);
    if (hunt && work[0].answer) session.open(work[0].answer);
    awake = true;
  });
</script>

<div class="lesson exercise">
  <article class="prose" lang={LOCALES[text.locale].tag} data-pagefind-body>
    {@render props.heading?.()}
    <Prose html={text.intro} />
    <div class="row stages" data-pagefind-ignore>
      {#each stages as each, index (each)}
        <button
          aria-pressed={index === stage}
          disabled={index > stage && !work[index - 1]?.passed && !work[last]?.answer}
          onclick={() => go(index)}
        >
          {#if work[index]?.passed}<Icon name="yes" />{:else}{index + 1}{/if}
          {t(`stage.${each}`)}
        </button>
      {/each}
    </div>
    <section class="box" tabindex="-1" aria-label={t(`stage.${stages[stage]}`)} bind:this={box}>
      {#if awake && stage === last}
        <p>{t(hunt ? 'hunt.mend' : 'write.body')}</p>
        {#await import('../../inspector/editor/Workbench.svelte') then { default: Workbench }}
          <Workbench
            {session}
            {name}
            start={start.text}
            draftId={idOf(last)}
            resume={untrack(() => work[last].answer)}
            action={t('exercise.check')}
            vet={check}
            {t}
          />
        {:catch}
          <p class="problem">{t('edit.notLoaded')}</p>
        {/await}
      {:else if awake && !hunt}
        <OrderLines shell={start.text} {lines} check={checkOrder} {t} />
      {:else if awake && stage === 0}
        <Expose
          {session}
          {Board}
          {exercise}
          faulty={{ [name]: given.rule }}
          pass={save}
          next={() => go(1)}
        />
      {:else if awake && hunt}
        <PointToLine code={start.text} culprits={hunt.culprits} pass={save} {t} />
      {/if}
      <div role="status">
        <p class="problem">{notice}</p>
        {#if verdict === 'passed'}
          <p class="praise"><Icon name="yes" /> {t('exercise.passed')}</p>
        {:else if verdict}
          <Verdict {session} {exercise} failure={verdict} {open} />
        {/if}
      </div>
      {#if stage < last && work[stage]?.passed}
        <p class="row">
          <button onclick={() => go(stage + 1)}>
            {t('exercise.next', { stage: t(`stage.${stages[stage + 1]}`) })}
          </button>
        </p>
      {/if}
      <Hints hints={text.hints} {t} />
    </section>
    {#if awake && (stage > 0 || !hunt)}
      <details>
        <summary>{t('exercise.arrange')}</summary><Arranger
          {session}
          start={exercise.record}
          keys={exercise.free}
        />
      </details>
    {/if}
    {@render props.onward?.()}
  </article>
  <Inspector
    {session}
    {Board}
    panels={awake ? ['code', 'transitions'] : ['transitions']}
    {favourites}
    editable={false}
  />
</div>
