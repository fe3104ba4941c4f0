<script lang="ts" module>
  import { loadPartsForPage } from '../games/parts.ts';

  const parts = await loadPartsForPage();
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { holdInLink } from '../session/address-bar.svelte.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import type { Kit } from '../source/kit.ts';
  import { Session } from '../session/session.svelte.ts';
  import { LOCALES } from '../site/language/locale.ts';
  import type { Lesson, LessonText } from './lesson.ts';
  import './lesson.css';
  import PredictionBox from './PredictionBox.svelte';
  import { loadWork, mergeWork, saveWork, type Work } from './progress.ts';
  import Prose from './Prose.svelte';
  import TaskBox from './TaskBox.svelte';

  interface Props {
    kit: Kit;
    lesson: Lesson;
    text: LessonText;
    heading?: Snippet;
    onward?: Snippet;
  }

  const props: Props = $props();
  const { kit, lesson, text } = untrack(() => props);
  const { prediction, task } = lesson;
  const { game, Board } = parts[lesson.game];
  const session = new Session({
    kit,
    game,
    text: lesson.record,
    gate: prediction?.gate,
    favourites: lesson.shows,
  });
  const { t } = session;
  const addressBar = holdInLink(session);
  const veiled = $derived(session.scene.next === 'veiled');

  let work = $state<Work>({});
  let chosen = $state<string>();
  let awake = $state(false);
  let notice = $state('');

  function save(more: Work): void {
    work = mergeWork(work, more);
    if (!saveWork(lesson.id, more)) notice = t('lesson.notStored');
  }

  function reveal(choice?: string): void {
    chosen = choice;
    session.send({ type: 'setGate', gate: choice === undefined ? prediction?.gate : undefined });
  }

  function choose(choice: string): void {
    save({ prediction: choice });
    reveal(choice);
  }

  function predictAgain(): void {
    void session.openLink(lesson.record);
    reveal();
  }

  function watch(): void {
    session.open(lesson.record);
    session.send({ type: 'togglePlay' });
  }

  /** Until the prediction is made, a link may only move about in the lesson's own game. */
  function mayOpen(hash: string): boolean {
    const withoutAt = (record: string): string => record.replace(/^#|&at=[\d.]+/g, '');
    return hash.includes('=') && (!veiled || withoutAt(hash) === withoutAt(lesson.record));
  }

  async function openLink(hash: string): Promise<void> {
    if (!mayOpen(hash)) return;
    await addressBar.open(hash);
    const { fault, record } = session;
    notice = fault && !record.changes ? t(fault) : '';
  }

  function onclick(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a.step');
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!mayOpen(link.hash)) return;
    notice = '';
    session.open(link.hash);
    if (link.dataset.try) session.send({ type: 'move', moves: [link.dataset.try] });
  }

  onMount(() => {
    awake = true;
    work = loadWork(lesson.id);
    if (prediction?.choices.includes(work.prediction ?? '')) reveal(work.prediction);
    void openLink(location.hash);
  });
</script>

<svelte:window onhashchange={() => openLink(location.hash || lesson.record)} />
<svelte:document {onclick} />

<div class="lesson">
  <article class="prose" lang={LOCALES[text.locale].tag} data-pagefind-body>
    {@render props.heading?.()}
    <Prose html={text.intro} />
    <p class="problem" role="alert">{notice}</p>
    {#if prediction}<PredictionBox {session} {prediction} {text} {chosen} {choose} {watch} />{/if}
    <div class={{ veiled: veiled }}>
      <Prose html={text.see} />
      {#if lesson.figure && awake && !veiled}{#await import('./Figure.svelte') then { default: Figure }}<Figure
            name={lesson.figure}
            {session}
            start={lesson.record}
          />{/await}{/if}
      {#if text.change}
        <h2>{t('lesson.change')}</h2>
        <Prose html={text.change} />
      {/if}
      {#if task}<TaskBox reached={awake && !veiled} {session} {task} {text} {work} {save} />{/if}
      {#if prediction}<button class="link soft" onclick={predictAgain}>
          {t('lesson.predictAgain')}
        </button>{/if}
    </div>
    {@render props.onward?.()}
  </article>
  <Inspector {session} {Board} panels={lesson.panels} />
</div>
