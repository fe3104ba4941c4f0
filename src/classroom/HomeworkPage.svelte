<script lang="ts">
  import { onMount } from 'svelte';
  import { LANG_NAMES } from '../core/lang.ts';
  import { isItemDone, loadAllWork, workInAnyLang } from '../course/all-work.ts';
  import { saveWork, type Work } from '../course/progress.ts';
  import { pathTo } from '../site/browser/links.ts';
  import { codeLang } from '../site/code-lang.svelte.ts';
  import { hasUnsavedWork } from '../storage/list-keys.ts';
  import { loadStudent, owner } from '../storage/owner.ts';
  import { memoryStorage } from '../storage/storage.ts';
  import { formatTime } from '../site/language/format-time.ts';
  import type { Locale } from '../site/language/locale.ts';
  import { translator, type Strings } from '../site/language/translate.ts';
  import { moveLeftoverWork, hasWork, importWork } from './saved-work.ts';
  import BringWork from './BringWork.svelte';
  import type { HandIn } from './hand-in.ts';
  import HandInCard from './HandInCard.svelte';
  import {
    endOfDay,
    isDamaged,
    onlyLangOf,
    readHomework,
    writeHomework,
    type Homework,
    type HomeworkItem,
  } from './homework.ts';
  import { loadLastHomework, saveLastHomework } from './last-homework.ts';
  import { loadLastAssignment } from './projects/last-assignment.ts';
  import { signIn, signOut } from './sign-in.ts';
  import { studentKey, type Student } from './student.ts';
  import { withOwnGame } from './tournament/games.ts';
  import WhoAreYou from './WhoAreYou.svelte';
  import { whyAnswer } from './why.ts';
  import WhyBox from './WhyBox.svelte';

  const { locale, strings, items }: { locale: Locale; strings: Strings; items: HomeworkItem[] } =
    $props();
  const t = $derived(translator(locale, strings));

  const project = loadLastAssignment();
  let homework = $state.raw<Homework>();
  let student = $state.raw<Student>();
  let work = $state.raw<Record<string, Work>>({});
  let hasUnclaimedWork = $state(false);
  let hasOwnWork = $state(true);
  const isEmpty = $derived(!hasOwnWork && Object.keys(work).length === 0);
  let stored = $state(true);
  /** All storage is blocked, so the work is held in memory by this page and the tabs that it opens. */
  let blocked = $state(false);
  let damaged = $state(false);
  let bringWork = $state<BringWork>();

  const allItems = $derived(withOwnGame(items, homework, locale, t));
  const assignedItems = $derived(
    homework?.items.flatMap((id) => allItems.filter((item) => item.id === id)) ?? [],
  );
  const isDone = (item: HomeworkItem): boolean => isItemDone(work, item, onlyLangOf(homework));
  const isWhyUnanswered = $derived(!!homework?.why && !whyAnswer(work, homework).answer?.trim());
  const remaining = $derived(
    assignedItems.filter((item) => !isDone(item)).length + (isWhyUnanswered ? 1 : 0),
  );

  function statusOf(item: HomeworkItem): string {
    if (isDone(item)) return 'map.done';
    const { answer, prediction } = workInAnyLang(work, item.id, onlyLangOf(homework));
    // An exercise's earlier stages are stored under its id and a slash.
    const hasStage = Object.keys(work).some((id) => id.startsWith(`${item.id}/`));
    return hasStage || (answer ?? prediction) !== undefined ? 'map.begun' : 'homework.toDo';
  }

  /** The address carries the language, since this browser may not be able to store it. */
  function linkTo({ href }: HomeworkItem): string {
    if (!homework?.lang) return href;
    return `${href}${href.includes('?') ? '&' : '?'}lang=${homework.only ? `${homework.lang}&only=yes` : codeLang.chosen}`;
  }

  // This is how a class fetches Python ahead of time.
  $effect(() => {
    if (codeLang.chosen !== 'python') return;
    // A failure has a notice of its own.
    import('../offline/python-download.ts')
      .then(({ downloadPython }) => downloadPython(true))
      .catch(() => {});
  });

  function open(fragment = location.hash): void {
    damaged = isDamaged(fragment);
    homework = readHomework(fragment) ?? (damaged ? undefined : loadLastHomework());
    const last = loadLastHomework();
    const isNew = homework && (!last || writeHomework(last) !== writeHomework(homework));
    if (homework?.lang && (isNew || homework.only)) codeLang.choose(homework.lang);
    if (homework) stored = saveLastHomework(homework) && stored;
    // A damaged link stays in the address bar, so that the student can correct it.
    if (homework && !damaged) history.replaceState(null, '', `#${writeHomework(homework)}`);
    void refresh();
  }

  function showWork(): void {
    student = loadStudent();
    work = loadAllWork();
    blocked = memoryStorage.size > 0;
    if (hasUnsavedWork()) stored = false;
  }

  async function refresh(): Promise<void> {
    showWork();
    await moveLeftoverWork();
    hasUnclaimedWork = await hasWork('');
    hasOwnWork = await hasWork(owner());
    showWork();
  }

  function choose(chosen?: Student): void {
    if (chosen) stored = signIn(chosen) && stored;
    else signOut();
    // Ask the browser not to evict the work. It may refuse, so the page promises nothing.
    if (chosen) void navigator.storage?.persist?.().catch(() => {});
    bringWork?.clear();
    dispatchEvent(new Event('faceup:owner'));
    void refresh();
  }

  function save(id: string, more: Work): void {
    stored = saveWork(id, more) && stored;
    showWork();
  }

  async function importHandIn(handIn: HandIn): Promise<boolean> {
    stored = (await importWork(handIn, studentKey(handIn.student))) && stored;
    choose(handIn.student);
    const itsHomework = readHomework(handIn.homework);
    const isOpen =
      homework && itsHomework && writeHomework(itsHomework) === writeHomework(homework);
    if (itsHomework && !isOpen) {
      history.pushState(null, '', `#${writeHomework(itsHomework)}`);
      open();
    }
    return Boolean(homework && whyAnswer(work, homework).others?.length);
  }

  onMount(open);
</script>

<svelte:window
  onhashchange={() => open()}
  onpageshow={refresh}
  onstorage={showWork}
  onfocus={refresh}
/>

{#if !stored}<p class="problem" role="alert">
    {t(blocked ? 'homework.blocked' : 'homework.full')}
  </p>{/if}
{#if damaged}<p class="problem" role="alert">{t('homework.damaged')}</p>{/if}
{#if !homework}<p>{t('homework.none')}</p>{/if}
<section class="card">
  <h2>{t('student.who')}</h2>
  <WhoAreYou {student} {hasUnclaimedWork} {choose} {refresh} {t} />
</section>

{#if homework}
  <section class="card">
    <h2>{remaining > 0 ? t('homework.left', { count: remaining }) : t('homework.allDone')}</h2>
    {#if homework.due}<p>
        {t('homework.due', { time: formatTime(locale, endOfDay(homework.due)) })}
      </p>{/if}
    {#if homework.lang && homework.only}<p>
        {t('homework.onlyLang', { lang: LANG_NAMES[homework.lang] })}
      </p>{/if}
    <ol class="once">
      {#each assignedItems as item (item.id)}
        <li>
          <a
            href={linkTo(item)}
            target={blocked ? '_blank' : undefined}
            rel={blocked ? 'opener' : undefined}
          >
            {item.title}
          </a>
          <span class={isDone(item) ? 'done' : 'soft'}>
            {t(statusOf(item))}
          </span>
        </li>
      {/each}
    </ol>
    {#if assignedItems.length < homework.items.length}<p class="problem">
        {t('homework.gone', { count: homework.items.length - assignedItems.length })}
      </p>{/if}
    {#if homework.why}
      <WhyBox {homework} {work} {save} {t} />
    {/if}
  </section>
{/if}

{#if project}
  <p class="card">
    <a href={pathTo(locale, 'project')}>{t('homework.project', { title: project.title })}</a>
  </p>
{/if}

<HandInCard {student} {homework} {work} {isEmpty} {remaining} {t} />

<section class="card">
  <h2>{t('homework.saved')}</h2>
  <p class="row">
    <a class="button" href={pathTo(locale, 'learn')}>{t('homework.myLessons')}</a>
    <a class="button" href={pathTo(locale, 'studio')}>{t('homework.myProjects')}</a>
    <a class="button" href="{pathTo(locale, 'play')}?saves">{t('homework.myGames')}</a>
  </p>
</section>

<BringWork {student} {importHandIn} {locale} {t} bind:this={bringWork} />
<p class="soft">{t('homework.lasting')}</p>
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
</style>
