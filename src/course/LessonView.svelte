<script lang="ts">
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import Inspector from '../inspector/Inspector.svelte';
  import { syncAddressBar } from '../session/address-bar.svelte.ts';
  import { InReadersLang } from '../session/in-readers-lang.svelte.ts';
  import { Session } from '../session/session.svelte.ts';
  import type { LoadedParts } from '../session/game-parts.ts';
  import { LOCALES } from '../site/language/locale.ts';
  import type { GameAssets } from '../session/assets.ts';
  import type { TextWithoutBeats, Lesson, NextLesson } from './lesson.ts';
  import { currentPage } from './current-page.svelte.ts';
  import { hasUnsavedWork } from '../storage/list-keys.ts';
  import { bookmarkFor } from './bookmark.ts';
  import PredictionBox from './PredictionBox.svelte';
  import { loadWork, addWork, saveWork, type Work } from './progress.ts';
  import Prose from '../site/widgets/Prose.svelte';
  import StageBar from './StageBar.svelte';
  import type { StagedBeat } from './stages.ts';
  import TaskBox from './TaskBox.svelte';

  interface Props {
    assets: GameAssets;
    parts: LoadedParts;
    lesson: Lesson;
    text: TextWithoutBeats;
    beats: StagedBeat[];
    next: NextLesson;
    heading?: Snippet;
    footer?: Snippet;
  }

  const props: Props = $props();
  const { assets, parts, lesson, next } = untrack(() => props);
  const words = untrack(
    () =>
      new InReadersLang(
        { text: props.text, beats: props.beats },
        assets.locale,
        `learn/${lesson.id}`,
      ),
  );
  const { text, beats } = $derived(words.content);
  const { prediction, task, shows } = lesson;
  const { game, Board, newBackend } = parts;
  const session = new Session({
    assets,
    game,
    newBackend,
    text: lesson.record,
    gate: prediction?.gate,
    preferredRules: shows,
  });
  const { t, send } = session;
  const addressBar = syncAddressBar(session, () => Boolean(awaitingPrediction));
  const bookmark = bookmarkFor(lesson.id);

  let index = $state(0);
  const beat = $derived(beats[index]);
  const isLast = $derived(index === beats.length - 1);
  let work = $state<Work>({});
  let chosen = $state<string>();
  const awaitingPrediction = $derived(prediction && chosen === undefined);
  const isTextHidden = $derived(currentPage.hidesText && ['see', 'change'].includes(beat.stage));
  /** A link has opened a game other than the task's. */
  let showingOtherGame = $state(false);
  /** A link that is not opened until the prediction is made, because it could give away the answer. */
  let pendingLink: string | undefined;
  let mounted = $state(false);
  let notice = $state('');
  let article: HTMLElement;
  let beatsElement: HTMLElement;

  function save(more: Work): void {
    work = addWork(work, more);
    if (!saveWork(lesson.id, more)) notice = t('lesson.notStored');
  }

  function reveal(choice?: string): void {
    chosen = choice;
    if (pendingLink && choice !== undefined) {
      pendingLink = undefined;
      notice = '';
    }
    send({ type: 'setGate', gate: choice === undefined ? prediction?.gate : undefined });
  }

  function playOut(): void {
    session.open(lesson.record);
    send({ type: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'goTo' : 'togglePlay' });
  }

  async function choose(choice: string): Promise<void> {
    const link = pendingLink;
    save({ prediction: choice });
    reveal(choice);
    if (link) void openLink(link);
    else playOut();
    await tick();
    article.querySelector('.turn-page')?.scrollIntoView({ block: 'nearest' });
  }

  function predictAgain(): void {
    void session.openLink(lesson.record);
    reveal();
  }

  function followStepLink({ hash, dataset }: HTMLAnchorElement): void {
    notice = '';
    session.open(hash);
    if (dataset.try) send({ type: 'move', moves: [dataset.try] });
  }

  /** Shows a beat and, unless `keepGame` is set, the first step that it links to. */
  async function show(wanted: number, keepGame = false): Promise<void> {
    index = wanted;
    showingOtherGame = keepGame;
    bookmark.write({ stage: beat.stage, number: beat.number });
    send({ type: 'preferRules', rules: [...beat.words, ...shows] });
    await tick();
    if (keepGame) return;
    // A beat with no link shows the step of the last link before it.
    const linksOf = (beat: Element): HTMLAnchorElement[] =>
      beat.matches('.see') ? [...beat.querySelectorAll<HTMLAnchorElement>('a.step')] : [];
    const links = [...beatsElement.children].slice(0, index + 1).map(linksOf);
    const link = beat.stage === 'see' ? (links[index][0] ?? links.flat().at(-1)) : undefined;
    if (link) followStepLink(link);
    else if (chosen !== undefined && (index === 0 || beat.stage === 'see'))
      session.open(lesson.record.replace(/&at=[\d.]+/, ''));
    // A refusal belongs to the beat that tried the move.
    if (links[index].length === 0) send({ type: 'clearRefusal' });
  }

  async function go(wanted: number): Promise<void> {
    await show(wanted);
    beatsElement.focus({ preventScroll: true });
    // On a phone, scroll the text up to the table, to leave as much room as possible for the panel.
    const table = document.querySelector<HTMLElement>('section.table')?.offsetHeight ?? 0;
    if (innerWidth < 760) scrollBy(0, beatsElement.getBoundingClientRect().top - table);
    else beatsElement.scrollIntoView({ block: 'nearest' });
  }

  /** Until the prediction is made, a link may only move about in the lesson's own game. */
  function mayOpen(hash: string): boolean {
    const withoutAt = (record: string): string => record.replace(/^#|&at=[\d.]+/g, '');
    return !awaitingPrediction || withoutAt(hash) === withoutAt(lesson.record);
  }

  async function openLink(hash: string): Promise<void> {
    if (!hash.includes('=')) return;
    pendingLink = mayOpen(hash) ? undefined : hash;
    notice = pendingLink ? t('lesson.linkHeld') : '';
    if (pendingLink) return;
    await addressBar.open(hash);
    const { fault, record } = session;
    if (fault && !record.changes) notice = t(fault);
  }

  function onhashchange(): void {
    showingOtherGame = true;
    void openLink(location.hash || lesson.record);
  }

  function onclick(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a.step');
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    showingOtherGame = true;
    if (mayOpen(link.hash)) followStepLink(link);
  }

  onMount(() => {
    mounted = true;
    work = loadWork(lesson.id);
    if (prediction?.choices.includes(work.prediction ?? '')) reveal(work.prediction);
    const { stage, number = 0 } = bookmark.read();
    // A translation may have fewer beats in a stage.
    const savedIndex = beats.findLastIndex((each) => each.stage === stage && each.number <= number);
    void show(awaitingPrediction ? 0 : Math.max(savedIndex, 0), location.hash.includes('='));
    void openLink(location.hash);
    if (hasUnsavedWork()) notice ||= t('lesson.notStored');
    currentPage.read = () => ({
      session,
      lesson,
      text,
      beats,
      beat,
      chosen,
      show,
      reveal,
      playOut,
    });
  });
</script>

<svelte:window {onhashchange} />
<svelte:document {onclick} />

<div class="lesson">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <article
    class={['prose', { begun: index > 0, ended: isLast, 'awaits-lang': words.isAwaited }]}
    lang={LOCALES[text.locale].tag}
    tabindex="0"
    bind:this={article}
    data-pagefind-body
  >
    {@render props.heading?.()}
    <div class="intro"><Prose html={text.intro} /></div>
    <StageBar {beats} {index} locked={awaitingPrediction} {go} {t} />
    <p class="problem" role="alert">{notice}</p>
    {#if isTextHidden}<p class="soft">{t('lesson.textHidden')}</p>{/if}
    <div class="beats" tabindex="-1" hidden={isTextHidden} bind:this={beatsElement}>
      {#each beats as { stage, number, html }, each (each)}
        <div
          class={[
            'beat',
            stage,
            { here: each === index, before: each === index - 1 && stage === beat.stage },
          ]}
        >
          {#if stage === 'predict' && prediction}
            <PredictionBox {prediction} {text} {chosen} {choose} {playOut} {predictAgain} {t} />
          {:else if stage === 'task' && task}
            <TaskBox
              id={lesson.id}
              reached={mounted && each === index}
              bind:showingOtherGame
              {session}
              {task}
              {text}
              {work}
              {save}
              {bookmark}
              {next}
            />
          {:else}
            {#if stage === 'change' && number === 1}<h2 class="visually-hidden">
                {t('stage.change')}
              </h2>{/if}
            <Prose {html} />
          {/if}
        </div>
      {/each}
    </div>
    <div class="row turn-page" data-pagefind-ignore>
      {#if index > 0}<button onclick={() => go(index - 1)}>{t('lesson.back')}</button>{/if}
      {#if !isLast && !awaitingPrediction}<button class="primary" onclick={() => go(index + 1)}>
          {t('lesson.continue')}
        </button>{/if}
    </div>
    {#if lesson.figure && !isTextHidden && (beat.stage === 'see' || beat.stage === 'change')}
      {#await import('./Figure.svelte') then { default: Figure }}
        <Figure name={lesson.figure} {session} start={lesson.record} />
      {/await}
    {/if}
    <div class="onward">{@render props.footer?.()}</div>
  </article>
  <Inspector {session} {Board} panels={lesson.panels} highlight={beat} />
</div>
