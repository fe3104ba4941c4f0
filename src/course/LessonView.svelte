<script lang="ts" module>
  import { loadPartsForPage } from '../games/parts.ts';

  const parts = await loadPartsForPage();
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { openRecord } from '../core/playback.ts';
  import { holdInLink } from '../inspector/address-bar.svelte.ts';
  import Inspector from '../inspector/Inspector.svelte';
  import type { Kit } from '../inspector/kit.ts';
  import { Session } from '../inspector/session.svelte.ts';
  import { LOCALES } from '../site/language/locale.ts';
  import Figure from './Figure.svelte';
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
  const session = new Session(kit, openRecord([game], lesson.record).history, prediction?.gate);
  const { t } = session;
  holdInLink(session);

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
    session.open(lesson.record);
    reveal();
  }

  function watch(): void {
    session.open(lesson.record);
    session.send({ type: 'togglePlay' });
  }

  function openLink(hash: string): void {
    // Until the prediction is made, a link may only move about in the lesson's own game.
    const withoutAt = (record: string): string => record.replace(/^#|&at=[\d.]+/g, '');
    if (!hash.includes('=') || (session.veiled && withoutAt(hash) !== withoutAt(lesson.record)))
      return;
    const fault = session.open(hash);
    notice = fault ? t(fault) : '';
  }

  function onclick(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a.step');
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    openLink(link.hash);
    if (link.dataset.try) session.play(link.dataset.try);
  }

  onMount(() => {
    awake = true;
    work = loadWork(lesson.id);
    if (prediction?.choices.includes(work.prediction ?? '')) reveal(work.prediction);
    openLink(location.hash);
  });
</script>

<svelte:window onhashchange={() => openLink(location.hash)} />
<svelte:document {onclick} />

<div class="lesson">
  <article class="prose" lang={LOCALES[text.locale].tag} data-pagefind-body>
    {@render props.heading?.()}
    <Prose html={text.intro} />
    <p class="problem" role="alert">{notice}</p>
    {#if prediction}<PredictionBox {session} {prediction} {text} {chosen} {choose} {watch} />{/if}
    <div class={{ veiled: session.veiled }}>
      <Prose html={text.see} />
      {#if lesson.figure && awake && !session.veiled}<Figure
          name={lesson.figure}
          {session}
          record={lesson.record}
        />{/if}
      {#if text.change}
        <h2>{t('lesson.change')}</h2>
        <Prose html={text.change} />
      {/if}
      {#if task}<TaskBox {session} {task} {text} {work} {save} />{/if}
      {#if prediction}<button class="link soft" onclick={predictAgain}>
          {t('lesson.predictAgain')}
        </button>{/if}
    </div>
    {@render props.onward?.()}
  </article>
  <Inspector {session} {Board} panels={lesson.panels} favourites={lesson.shows} />
</div>
