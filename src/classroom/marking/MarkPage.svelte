<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import * as z from 'zod/mini';
  import { answerIdsOf } from '../../course/all-work.ts';
  import type { Lesson } from '../../course/lesson.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import { translator, type Strings } from '../../site/language/translate.ts';
  import ConfirmButton from '../../site/widgets/ConfirmButton.svelte';
  import { KeptHomework } from '../classes/kept-homework.svelte.ts';
  import OtherLinks from '../classes/OtherLinks.svelte';
  import RosterCard from '../classes/RosterCard.svelte';
  import { Rosters } from '../classes/rosters.svelte.ts';
  import {
    isDamaged,
    onlyLangOf,
    readHomework,
    writeHomework,
    type HomeworkItem,
  } from '../homework.ts';
  import HandInInput from '../HandInInput.svelte';
  import { loadDetector } from '../sheets.ts';
  import type { ClassTournament } from '../tournament/class-tournament.svelte.ts';
  import { columnsOf } from '../tournament/columns.ts';
  import { gameIdIn, loadGame, withOwnGame, type TournamentGame } from '../tournament/games.ts';
  import TournamentCard from '../tournament/TournamentCard.svelte';
  import { markCode } from './code-marks.svelte.ts';
  import { gradebookCells, type Cells } from './export.ts';
  import ExportButtons from './ExportButtons.svelte';
  import { mostCommonHomework, gradebookOf, type TeacherChoices } from './gradebook.ts';
  import { TabState } from '../../storage/tab-state.svelte.ts';
  import type { MarkedSubmission } from './marking.ts';
  import { Submissions, uniqueBy } from './submissions.svelte.ts';
  import { choicesSchema } from './tab-schemas.ts';
  import Predictions, { type PredictionQuestions } from './Predictions.svelte';
  import Scores from './Scores.svelte';
  import ExcludedHandIns from './ExcludedHandIns.svelte';

  interface Props {
    locale: Locale;
    strings: Strings;
    items: HomeworkItem[];
    lessons: Lesson[];
    /** The ids of all the items whose answer is code. */
    exercises: string[];
    questions: PredictionQuestions;
  }

  const { locale, strings, items, lessons, exercises, questions }: Props = $props();
  const t = $derived(translator(locale, strings));

  let fragment = $state(location.hash);
  const linkedHomework = $derived(readHomework(fragment));

  // Hand-ins and choices are in this tab. On the teacher's own computer they then move to `kept`.
  const submissions = new Submissions(untrack(() => lessons));
  const choices = new TabState('marking:1:choices', choicesSchema, {});
  const rosters = new Rosters(() => 'marking:1:roster');
  const kept = new KeptHomework(() => (rosters.isKeeping ? linkedHomework : undefined));
  const tabStates = $derived([submissions.stored, choices, rosters.input]);
  const { marked: inTab, faults } = $derived(submissions.stored.value);
  const marked = $derived(uniqueBy([...kept.marked, ...inTab], ({ id }) => id));
  const notStored = $derived(tabStates.some(({ failed }) => failed));

  const homework = $derived(
    linkedHomework ??
      readHomework(mostCommonHomework(inTab)) ?? {
        items: items.map(({ id }) => id).filter((id) => !gameIdIn(id)),
        due: '',
        why: '',
      },
  );
  const allItems = $derived(withOwnGame(items, homework, locale, t));
  const assignedItems = $derived(
    homework.items.flatMap((id) =>
      allItems.filter((item) => item.id === id && item.needs !== 'nothing'),
    ),
  );
  const assignedIds = $derived(assignedItems.map(({ id }) => id));
  const playerIds = $derived(assignedIds.filter(gameIdIn));
  const tournaments = new SvelteMap<string, ClassTournament>();
  const codeMarks = markCode(
    () => marked,
    () =>
      [...exercises.filter((id) => homework.items.includes(id)), ...playerIds].flatMap((id) =>
        answerIdsOf(id),
      ),
    findGame,
  );
  const progress = $derived(submissions.progress ?? codeMarks.progress);

  const itemsKey = $derived(homework.items.toSorted().join());
  const chosenInTab = $derived(choices.value[itemsKey] ?? {});
  const gradebook = $derived(
    gradebookOf({
      marked: codeMarks.marked,
      roster: rosters.students,
      choices: { ...kept.choices, ...chosenInTab },
      homework,
      items: assignedItems,
    }),
  );
  const rows = $derived(
    rosters.inActiveClasses(gradebook.rows, ({ handIns }) => handIns.length > 0),
  );

  async function findGame(item: string): Promise<TournamentGame | undefined> {
    const id = gameIdIn(item);
    return id ? loadGame(id, locale, homework) : undefined;
  }

  function exportedCells(): Cells {
    const extra = [...tournaments].flatMap(([game, tournament]) => columnsOf(game, tournament, t));
    return gradebookCells(rows, homework, assignedItems, t, extra);
  }

  function choose(handIns: MarkedSubmission[], choice: TeacherChoices[string]): void {
    const more = Object.fromEntries(handIns.map(({ id }) => [id, choice]));
    if (rosters.isKeeping) kept.choose(more);
    else choices.value = { ...choices.value, [itemsKey]: { ...chosenInTab, ...more } };
  }

  async function moveToKept(handIns: MarkedSubmission[]): Promise<void> {
    if (!linkedHomework) {
      fragment = `#${writeHomework(homework)}`;
      history.replaceState(null, '', fragment);
    }
    kept.choose(chosenInTab);
    choices.value = { ...choices.value, [itemsKey]: undefined };
    await kept.add(handIns, assignedIds);
    submissions.remove(handIns);
  }

  $effect(() => {
    if (rosters.isKeeping && inTab.length > 0) untrack(() => moveToKept(inTab));
  });

  $effect(() => {
    const { isComplete, marked: judged } = codeMarks;
    if (isComplete) untrack(() => kept.addMarks(judged, assignedIds));
  });

  // What could not be read for one homework is of no use on another's page.
  const faultsAreFor = new TabState('marking:1:faults-for', z.string(), '');
  $effect(() => {
    const link = linkedHomework && writeHomework(linkedHomework);
    untrack(() => {
      if (link && faultsAreFor.value && faultsAreFor.value !== link) submissions.dismiss(...faults);
      faultsAreFor.value = link ?? '';
    });
  });

  function clear(): void {
    submissions.clear();
    choices.value = {};
    void kept.clear();
  }

  function onbeforeunload(event: Event): void {
    if (notStored || submissions.progress) event.preventDefault();
  }

  // Fetch it now, so that it is cached for use offline.
  onMount(() => {
    loadDetector().catch(() => {});
  });
</script>

<svelte:window
  onhashchange={() => (fragment = location.hash)}
  onpageshow={({ persisted }) => persisted && tabStates.forEach((each) => each.restore())}
  {onbeforeunload}
/>

<p>
  {#if linkedHomework || marked.length > 0}<b>{t('mark.marking')}</b>
    {assignedItems.map(({ title }) => title).join(' · ')}{/if}
</p>
{#if isDamaged(fragment)}<p class="problem">{t('homework.damaged')}</p>{/if}
{#if !linkedHomework}<p class="soft">{t('mark.noLink')}</p>{/if}
{#if assignedItems.length < homework.items.length && linkedHomework}<p class="problem">
    {t('homework.gone', { count: homework.items.length - assignedItems.length })}
  </p>{/if}
{#if linkedHomework && rosters.isKeeping}
  <OtherLinks
    homework={linkedHomework}
    takeOver={(other) => kept.takeOver(other, assignedIds)}
    {t}
  />
{/if}
<div class="card-grid">
  <section class="card">
    <h2>{t('mark.handIns')}</h2>
    <HandInInput onfiles={submissions.add} {t} />
    {#if marked.length > 0}
      <ConfirmButton label={t('mark.clear')} question={t('mark.reallyClear')} onConfirm={clear} />
    {/if}
    {#if marked.length > 0 && !progress}<p>
        <b>{t('mark.read', { count: marked.length })}</b>
      </p>{/if}
    {#if progress}
      <p class="row">
        <progress
          aria-label={t('mark.working')}
          value={progress.done ?? 0}
          max={progress.total ?? 1}
        ></progress>
        {t('mark.working')}
        {progress.total === undefined ? '' : `${progress.done} / ${progress.total}`}
      </p>
    {/if}
    <div role="alert">
      {#if codeMarks.failed}<p class="problem">{t('mark.codeFailed')}</p>{/if}
      {#if notStored}<p class="problem">{t('mark.notKept')}</p>{/if}
      {#if !kept.isSaved}<p class="problem">{t('classes.notKept')}</p>{/if}
      {#each faults as each (each)}<p class="problem">
          <b>{each.source}</b>: {t(each.fault)}
          <button class="link once" onclick={() => submissions.dismiss(each)}>
            {t('mark.dismiss')}
          </button>
        </p>{/each}
    </div>
  </section>
  <RosterCard {rosters} {locale} {t} />
</div>
<ExcludedHandIns aside={gradebook.aside} {choose} {t} />
{#if rows.length > 0 && codeMarks.isComplete && rosters.isLoaded}
  {const missing = $derived(rows.filter(({ handIns }) => handIns.length === 0))}
  {const unlisted = $derived(rows.filter(({ likely }) => likely))}
  <h2>{t('mark.scores')}</h2>
  <p class="row">
    <span role="status">
      {t('mark.count', { count: rows.length - missing.length - unlisted.length })}
      {#if rosters.students.length > 0}{t('mark.missingCount', { count: missing.length })}{/if}
      {#if unlisted.length > 0}<b>{t('mark.unlisted', { count: unlisted.length })}</b>{/if}
    </span>
    <ExportButtons name="{t('mark.scores')} {homework.due}" cells={exportedCells} {t} />
  </p>
  <Scores {rows} items={assignedItems} why={homework.why} {questions} {choose} {locale} {t} />
  {#each playerIds as item (item)}
    {#await untrack(() => findGame(item)) then game}
      {#if game}
        <TournamentCard
          {item}
          {game}
          {rows}
          only={onlyLangOf(homework)}
          all={tournaments}
          {locale}
          {t}
        />
      {/if}
    {:catch}
      <p class="problem" role="alert">{t('mark.codeFailed')}</p>
    {/await}
  {/each}
  <Predictions {rows} items={assignedItems} {questions} {t} />
{/if}
<p class="soft">
  {t('mark.honest')}
  {#if kept.isSaved}{t(rosters.isKeeping ? 'mark.keptHere' : 'mark.inTab')}{/if}
</p>
