<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { idInLang, storedLang } from '../../core/lang.ts';
  import { reasonOf, Refusal, type Message } from '../../core/message.ts';
  import { parseRecord, writeRecord } from '../../core/record.ts';
  import type { Game } from '../../engine/game.ts';
  import Inspector from '../../inspector/Inspector.svelte';
  import type { Case, Failure } from '../../sandbox/judge.ts';
  import type { PageLang } from '../../session/in-readers-lang.svelte.ts';
  import { Session } from '../../session/session.svelte.ts';
  import type { GameParts } from '../../site/game-ui.ts';
  import Icon from '../../site/widgets/Icon.svelte';
  import type { GameAssets } from '../../session/assets.ts';
  import { LOCALES } from '../../site/language/locale.ts';
  import SettingsEditor from '../SettingsEditor.svelte';
  import Hints from '../Hints.svelte';
  import NextLink from '../NextLink.svelte';
  import '../lesson.css';
  import { hasUnsavedWork } from '../../storage/list-keys.ts';
  import { bookmarkFor } from '../bookmark.ts';
  import { loadWork, addWork, saveWork, type Work } from '../progress.ts';
  import Prose from '../../site/widgets/Prose.svelte';
  import './exercise.css';
  import { exerciseWorkId, type Exercise, type ExerciseText } from './exercise.ts';
  import ExposeBug from './ExposeBug.svelte';
  import { makeStartingGame } from './starting-game.ts';
  import OrderLines from './OrderLines.svelte';
  import OtherAttempts from './OtherAttempts.svelte';
  import PointToLine from './PointToLine.svelte';
  import FailingCase from './FailingCase.svelte';
  import { showPanel } from './show-panel.ts';

  const props: {
    assets: GameAssets;
    exercise: Exercise;
    text: ExerciseText;
    parts: GameParts;
    page: PageLang;
    /** The address of the next exercise. */
    next?: string;
    heading?: Snippet;
    footer?: Snippet;
  } = $props();
  const { assets, exercise, text, parts, page } = untrack(() => props);
  const { lang } = page;
  const { name, hunt, lines = [] } = exercise;
  const start = exercise.start.translation ?? exercise.start;
  const { Board } = parts;
  // The build allows an exercise only on a folder's game.
  const game = parts.game as Game;
  const startingGame = makeStartingGame(game, assets, exercise);
  const session = new Session({
    assets,
    ...startingGame,
    text: exercise.record,
    preferredRules: [name],
    lang,
  });
  const { t } = session;
  const stages = hunt ? ['expose', 'point', 'mend'] : ['order', 'write'];
  const last = stages.length - 1;
  // The last stage is the exercise's answer. The earlier ones are kept beside it.
  function idOf(index: number): string {
    const id = exerciseWorkId(exercise.id) + (index < last ? `/${stages[index]}` : '');
    // Exposing a bug and finding it are the same in any language.
    return hunt && index < last ? id : idInLang(id, lang);
  }

  const bookmark = bookmarkFor(idInLang(exerciseWorkId(exercise.id), hunt ? undefined : lang));
  const valueStyle = $derived({ dialect: session.dialect, token: game.table.token });

  let mounted = $state(false);
  let stage = $state(0);
  let work = $state<Work[]>([]);
  /** The verdict on the latest answer. It is cleared as soon as the answer changes. */
  let verdict = $state.raw<Failure | 'passed'>();
  const isPassed = $derived(stage < last ? work[stage]?.passed === true : verdict === 'passed');
  let judgedCode = '';
  /** Rises whenever the answer changes, so that a verdict on an older answer is ignored. */
  let answerVersion = 0;
  let notice = $state('');
  let box: HTMLElement;
  let status: HTMLElement;

  function save(answer: string, passed = true, index = stage): void {
    work[index] = addWork(work[index], { answer, passed });
    if (!saveWork(idOf(index), { answer, passed })) notice = t('lesson.notStored');
  }

  function forgetVerdict(): void {
    answerVersion++;
    verdict = undefined;
    notice = '';
  }

  function go(index: number): void {
    stage = index;
    forgetVerdict();
    if (session.record.changes || session.loading) void session.changeRules();
    requestAnimationFrame(() => {
      box.focus({ preventScroll: true });
      box.previousElementSibling?.scrollIntoView({ block: innerWidth < 760 ? 'start' : 'nearest' });
    });
  }

  async function judge(code: string): Promise<Failure | undefined> {
    const { askJudge } = await import('./ask-judge.ts').catch(() => {
      throw new Refusal('edit.notLoaded');
    });
    return askJudge(exercise.id, code, lang);
  }

  /** Judges code, and puts it in the game. Returns the error, if the code cannot run. */
  async function check(code: string): Promise<Message | undefined> {
    forgetVerdict();
    const checkedVersion = answerVersion;
    const checkedStage = stage;
    let failure: Failure | undefined;
    try {
      failure = await judge(code);
    } catch (error) {
      failure = { fault: reasonOf(error) };
    }
    save(code, !failure, checkedStage);
    if (checkedVersion !== answerVersion) return undefined;
    const runs = !failure || failure.at;
    // The table must never go on showing an earlier attempt.
    const loadFault = await session.changeRules(runs ? { [name]: code } : undefined);
    if (loadFault) await session.changeRules();
    if (checkedVersion === answerVersion) {
      verdict = failure ?? 'passed';
      judgedCode = code;
    }
    return failure?.fault ?? loadFault;
  }

  async function checkOrder(code: string): Promise<void> {
    const fault = await check(code);
    if (fault) notice = t(fault);
  }

  async function open({ record, args, move }: Case): Promise<void> {
    // The table may have been reset since the verdict.
    const changes = { [name]: judgedCode };
    await session.openLink(
      writeRecord({ ...parseRecord(game, record).record, changes, lang: storedLang(lang) }),
    );
    session.send({ type: 'seek', call: { name, args }, move });
    showPanel('.panel.code');
  }

  let swaps = $state(0);

  function showAttempt(): void {
    const { game: record } = bookmark.read();
    if (record !== undefined) void session.openLink(record);
    swaps++;
    forgetVerdict();
  }

  onMount(() => {
    // This view is about to be replaced by the one in the reader's language.
    if (page.isAwaited) return;
    // Python's interpreter is fetched while the student reads and types.
    if (lang === 'python')
      import('./ask-judge.ts').then(
        ({ warmUp }) => warmUp(exercise.id, lang),
        () => {},
      );
    work = stages.map((_, index) => loadWork(idOf(index)));
    stage = Math.min(work.findLastIndex(({ passed }) => passed) + 1, last);
    const savedRecord = (stage === 0 && bookmark.read().game) || work[0].answer;
    if (hunt && savedRecord !== undefined) void session.openLink(savedRecord);
    if (hasUnsavedWork()) notice = t('lesson.notStored');
    mounted = true;
  });

  $effect(() => {
    if (mounted && hunt && stage === 0 && !session.record.changes)
      bookmark.write({ game: session.recordText });
  });
  $effect(() => {
    if (verdict && verdict !== 'passed') status.scrollIntoView({ block: 'nearest' });
  });
</script>

{#snippet outcome()}
  <div role="status">
    <p class="problem">{notice}</p>
    {#if verdict === 'passed'}<p class="praise"><Icon name="yes" /> {t('exercise.passed')}</p>{/if}
  </div>
  {#if isPassed && stage < last}
    <button class="primary" onclick={() => go(stage + 1)}>
      {t('exercise.next', { stage: t(`stage.${stages[stage + 1]}`) })}
    </button>
  {:else if isPassed}
    <NextLink
      id={exerciseWorkId(exercise.id)}
      href={props.next}
      label={t('exercise.nextExercise')}
      locale={assets.locale}
      {t}
    />
  {/if}
{/snippet}

<div class={['lesson exercise', { 'awaits-lang': page.isAwaited }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <article class="prose" lang={LOCALES[text.locale].tag} tabindex="0" data-pagefind-body>
    {@render props.heading?.()}
    {#if page.isMissing}<p class="problem">{t('code.noPython')}</p>{/if}
    <Prose html={text.intro} />
    <div class="row exercise-stages" data-pagefind-ignore>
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
      {#if mounted && stage === last}
        <p>{t(hunt ? 'hunt.mend' : 'write.body')}</p>
        {#await import('../../inspector/editor/RuleEditor.svelte') then { default: RuleEditor }}
          <RuleEditor
            {name}
            {lang}
            start={start.text}
            draftId={idOf(last)}
            answered={work[last]}
            notStored={() => (notice = t('lesson.notStored'))}
            action={t('exercise.check')}
            run={check}
            edited={forgetVerdict}
            startOver={() => session.changeRules()}
            {outcome}
            {isPassed}
            {t}
          />
        {:catch}
          <p class="problem">{t('edit.notLoaded')}</p>
        {/await}
      {:else if mounted && !hunt}
        {#key swaps}
          <OrderLines
            emptyRule={start.text}
            {lines}
            {lang}
            check={checkOrder}
            edited={forgetVerdict}
            {bookmark}
            {outcome}
            {isPassed}
            {t}
          />
        {/key}
      {:else if mounted && stage === 0}
        <ExposeBug
          {session}
          {Board}
          {exercise}
          versions={[{ game, code: assets }, startingGame]}
          pass={save}
          next={() => go(1)}
          {outcome}
          {isPassed}
        />
      {:else if mounted && hunt}
        <PointToLine code={start.text} culprits={hunt.culprits} pass={save} {outcome} {t} />
      {/if}
      {#if mounted && stage === 0}<OtherAttempts {bookmark} swapped={showAttempt} {t} />{/if}
      <div role="status" bind:this={status}>
        {#if verdict && verdict !== 'passed'}
          <FailingCase {exercise} failure={verdict} {open} {game} {valueStyle} {t} />
        {/if}
      </div>
      <Hints hints={text.hints} {t} />
    </section>
    {#if mounted && (stage > 0 || !hunt)}
      <details>
        <summary>{t('exercise.arrange')}</summary><SettingsEditor
          {session}
          start={exercise.record}
          keys={exercise.free}
        />
      </details>
    {/if}
    <div class="exercise-links">{@render props.footer?.()}</div>
  </article>
  <Inspector {session} {Board} panels={['code', 'transitions']} editable={false} />
</div>
