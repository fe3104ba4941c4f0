<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { idInLang } from '../../core/lang.ts';
  import type { PageLang } from '../../session/in-readers-lang.svelte.ts';
  import LangSwitch from '../../site/widgets/LangSwitch.svelte';
  import Hints from '../Hints.svelte';
  import NextLink from '../NextLink.svelte';
  import '../lesson.css';
  import { currentPage } from '../current-page.svelte.ts';
  import PredictionBox from '../PredictionBox.svelte';
  import { loadWork, saveWork, type Work } from '../progress.ts';
  import Prose from '../../site/widgets/Prose.svelte';
  import { LOCALES } from '../../site/language/locale.ts';
  import { translator } from '../../site/language/translate.ts';
  import { hasUnsavedWork } from '../../storage/list-keys.ts';
  import type { WorkshopApi } from '../../studio/workshop-api.ts';
  import type { StudioContent } from '../../studio/content.ts';
  import './make.css';
  import { taskWorkId, type StudioTask, type TaskText } from './task.ts';

  interface Props {
    task: StudioTask;
    text: TaskText;
    /** The file that the task begins with. */
    starterCode: string;
    content: StudioContent;
    page: PageLang;
    next?: { href: string; title: string };
    heading?: Snippet;
    footer?: Snippet;
  }

  const props: Props = $props();
  const { task, text, starterCode, content, page, next } = untrack(() => props);
  const { lang } = page;
  const t = translator(content.locale, content.strings);
  const id = taskWorkId(task.id);

  /** Undefined until the component is mounted. The text is shown first, and the studio loads after. */
  let work = $state.raw<Work>();
  let stored = $state(true);
  let workshop = $state.raw<WorkshopApi>();
  /** What a live class has put on the screen, in place of the stored prediction. */
  let inClass = $state.raw<{ chosen?: string }>();
  const chosen = $derived(inClass ? inClass.chosen : work?.prediction);
  const { prediction } = task;
  const isOpen = $derived(!prediction || chosen !== undefined);

  function refresh(wasStored = !hasUnsavedWork()): void {
    // The prediction is the same in any language.
    work = { ...loadWork(idInLang(id, lang)), prediction: loadWork(id).prediction };
    if (!wasStored) stored = false;
  }

  function choose(choice: string): void {
    if (inClass) inClass = { chosen: choice };
    refresh(saveWork(id, { prediction: choice }));
  }

  onMount(() => {
    // This view is about to be replaced by the one in the reader's language.
    if (page.isAwaited) return;
    refresh();
    const reveal = (choice?: string): void => {
      inClass = { chosen: choice };
    };
    currentPage.readPrediction = () => prediction && { prediction, text, chosen, reveal };
  });
</script>

<svelte:window onstorage={() => refresh()} onpageshow={() => refresh()} />

<div class={['lesson making', { 'awaits-lang': page.isAwaited }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <article class="prose" lang={LOCALES[text.locale].tag} tabindex="0" data-pagefind-body>
    {@render props.heading?.()}
    <p><LangSwitch label={t('code.lang')} /></p>
    {#if page.isMissing}<p class="problem">{t('code.noPython')}</p>{/if}
    <Prose html={text.intro} />
    {#if prediction}
      <PredictionBox {prediction} {text} {chosen} {choose} {t} />
    {/if}
    <div class={{ 'after-prediction': !isOpen }}>
      {#each ['see', 'change'] as const as stage (stage)}
        {#if text[stage]}<h2>{t(`stage.${stage}`)}</h2>
          <Prose html={text[stage]} />{/if}
      {/each}
      <section class="box" aria-labelledby="task">
        <h2 id="task">
          {t('lesson.task')}{#if work?.passed}<span class="done">{t('map.done')}</span>{/if}
        </h2>
        <Prose html={text.task} />
        {#if workshop}
          {#await import('./TaskCheck.svelte') then { default: TaskCheck }}
            <TaskCheck task={task.id} {lang} {starterCode} {workshop} saved={refresh} />
          {/await}
        {/if}
        {#if work?.passed && work.answer && workshop && work.answer !== workshop.code()}
          <p>
            <button class="link" onclick={() => workshop?.restore(work?.answer ?? starterCode)}>
              {t('lesson.myAnswer')}
            </button>
          </p>
        {/if}
        {#if work?.passed}
          <p>
            <NextLink
              {id}
              href={next?.href}
              label={t('lesson.onTo', { title: next?.title ?? '' })}
              locale={content.locale}
              {t}
            />
          </p>
        {/if}
        <Hints hints={text.hints} {t} />
      </section>
    </div>
    {#if !stored}<p class="problem" role="alert">{t('lesson.notStored')}</p>{/if}
    {@render props.footer?.()}
  </article>
  {#if work}
    {#await import('./TaskWorkshop.svelte')}
      <p class="soft loading">{t('studio.loading')}</p>
    {:then { default: TaskWorkshop }}
      <TaskWorkshop {task} {lang} {starterCode} {content} bind:workshop />
    {/await}
  {/if}
</div>
