<script lang="ts">
  import { untrack } from 'svelte';
  import { pathTo } from '../../site/browser/links.ts';
  import { randomSeed } from '../../site/browser/seed.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import { translator, type Strings } from '../../site/language/translate.ts';
  import ClassLink from '../ClassLink.svelte';
  import {
    MAX_POINTS,
    maxScore,
    readAssignment,
    writeAssignment,
    type Assignment,
    type Criterion,
  } from './assignment.ts';
  import { latestEdition, marksTable, prefixOf } from './marking-tables.ts';

  const DEFAULT_RUBRIC = { plays: 25, machine: 25, code: 15, tests: 15, idea: 10, report: 10 };
  const MAX_CRITERIA = 12;
  /** Safari throws if a page rewrites its address at every keystroke. */
  const DEBOUNCE_MS = 150;

  const props: { locale: Locale; strings: Strings } = $props();
  const { locale, strings } = untrack(() => props);
  const t = translator(locale, strings);

  const newAssignment = (id = randomSeed()): Assignment => ({
    id,
    edition: 0,
    title: t('project.usualTitle'),
    due: '',
    brief: t('project.usualBrief'),
    rubric: Object.entries(DEFAULT_RUBRIC).map(([key, points]) => ({
      key,
      points,
      name: t(`rubric.${key}`),
    })),
  });

  let assignment = $state(newAssignment());
  let isLoaded = $state(false);
  /** A damaged link stays in the address bar, since a new link would have a new project id. */
  let damaged = $state(false);
  /** How many teams have a mark for each criterion, by its key. */
  let markCounts = $state.raw<Record<string, number>>({});
  /** Criteria that can be put back: those with marks, and those that were removed on this page. */
  let recoverable = $state.raw<Criterion[]>([]);
  const removed = $derived(
    recoverable.filter(({ key }) => !assignment.rubric.some((criterion) => criterion.key === key)),
  );

  async function countMarks(id: string): Promise<Record<string, number>> {
    const counts: Record<string, number> = {};
    for (const [, { points }] of await marksTable.list(prefixOf(id, 'team')))
      for (const key of Object.keys(points)) counts[key] = (counts[key] ?? 0) + 1;
    return counts;
  }

  async function openLink(): Promise<void> {
    const linked = readAssignment(location.hash);
    damaged = location.hash.length > 1 && !linked;
    isLoaded = false;
    const latest = linked && (await latestEdition(linked));
    markCounts = latest ? await countMarks(latest.id) : {};
    recoverable = latest?.earlier.filter(({ key }) => markCounts[key]) ?? [];
    // An assignment that was never edited is made again, in the page's language.
    assignment = latest?.edition ? latest : newAssignment(latest?.id);
    isLoaded = true;
  }
  void openLink();

  function edit(change?: () => unknown): void {
    change?.();
    assignment.edition++;
  }

  const isValidPoints = (points: number): boolean =>
    Number.isInteger(points) && points >= 1 && points <= MAX_POINTS;
  const isValid = $derived(
    assignment.rubric.every(({ name, points }) => name.trim() !== '' && isValidPoints(points)),
  );
  const fragment = $derived(
    `#${writeAssignment({ ...assignment, rubric: assignment.rubric.map((each) => ({ ...each, points: isValidPoints(each.points) ? each.points : 0 })) })}`,
  );

  function remove(index: number): void {
    const criterion = { ...assignment.rubric[index] };
    const rest = recoverable.filter(({ key }) => key !== criterion.key);
    recoverable =
      criterion.name.trim() === '' && !markCounts[criterion.key] ? rest : [...rest, criterion];
    edit(() => assignment.rubric.splice(index, 1));
  }

  const putBack = (criterion: Criterion): void =>
    edit(() => assignment.rubric.push({ ...criterion }));

  function updateAddressBar(): void {
    if (!damaged && isLoaded) history.replaceState(null, '', fragment);
  }

  $effect(() => {
    if (damaged || !isLoaded) return;
    const timer = setTimeout(history.replaceState.bind(history), DEBOUNCE_MS, null, '', fragment);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onhashchange={openLink} onfocusout={updateAddressBar} />

{#if damaged}
  <p class="problem row" role="alert">
    {t('project.cutShort')}
    <button onclick={() => (damaged = false)}>{t('project.setAnew')}</button>
  </p>
{/if}
<div class="columns" hidden={damaged || !isLoaded}>
  <div oninput={() => edit()}>
    <div class="row">
      <label class="field">
        {t('project.title')}<input maxlength="80" bind:value={assignment.title} />
      </label>
      <label class="field">
        {t('set.due')}<input type="date" max="9999-12-31" bind:value={assignment.due} />
      </label>
    </div>
    <label class="field">
      {t('project.brief')}<textarea rows="5" maxlength="600" bind:value={assignment.brief}
      ></textarea>
    </label>
    <h2>{t('project.rubric')} <small class="soft">{t('project.points')}</small></h2>
    {#each assignment.rubric as criterion, index (criterion.key)}
      <div class="row criterion">
        <input
          maxlength="120"
          aria-label={t('project.criterion', { number: index + 1 })}
          bind:value={criterion.name}
        />
        <input
          type="number"
          min="1"
          max={MAX_POINTS}
          aria-label={t('project.pointsFor', { number: index + 1 })}
          bind:value={criterion.points}
          onwheel={({ currentTarget }) => currentTarget.blur()}
        />
        <button
          class="once"
          aria-label={t('project.removeCriterion', { number: index + 1 })}
          disabled={assignment.rubric.length === 1}
          onclick={() => remove(index)}
        >
          ✕
        </button>
      </div>
    {/each}
    {#each removed as criterion (criterion.key)}
      <p class="soft">
        {t(markCounts[criterion.key] ? 'project.notCounted' : 'project.removed', {
          name: criterion.name,
        })}
        <button class="link once" onclick={() => putBack(criterion)}>{t('aside.putBack')}</button>
      </p>
    {/each}
    <p class="row">
      <button
        class="once"
        disabled={assignment.rubric.length >= MAX_CRITERIA}
        onclick={() =>
          edit(() =>
            assignment.rubric.push({ key: randomSeed().slice(0, 4), name: '', points: 10 }),
          )}
      >
        {t('project.addCriterion')}
      </button>
      {#if isValid}<b>{t('project.total', { points: maxScore(assignment) })}</b>{/if}
    </p>
  </div>
  <div class="card result">
    {#if isValid}
      <ClassLink
        label={t('project.link')}
        path={pathTo(locale, 'project')}
        fragment={fragment.slice(1)}
        {t}
      />
      <p>
        <a class="button" href={pathTo(locale, 'teach/mark-project') + fragment}>
          {t('project.toMarking')}
        </a>
      </p>
      <p class="soft">{t('project.keepLink')}</p>
    {:else}
      <p class="problem">{t('project.unsound', { most: MAX_POINTS })}</p>
    {/if}
  </div>
</div>

<style>
  .columns {
    display: grid;
    align-items: start;
    gap: 0 1.5rem;
  }
  .criterion {
    flex-wrap: nowrap;
    margin: 0.3rem 0;
  }
  .criterion input {
    flex: 1;
    width: 0;
  }
  .criterion [type='number'] {
    flex: 0 0 4.6rem;
  }
  h2 small {
    margin-right: 4rem;
    float: right;
    font-size: 0.875rem;
    font-weight: 400;
  }
  .result {
    --qr: 100%;
    font-size: 0.9rem;
  }
  @media (min-width: 760px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 20rem;
    }
  }
</style>
