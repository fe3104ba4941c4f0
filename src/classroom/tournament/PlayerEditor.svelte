<script lang="ts">
  import { untrack } from 'svelte';
  import { idInLang, LANG_NAMES, LANGS, type Lang } from '../../core/lang.ts';
  import { answerIdsOf } from '../../course/all-work.ts';
  import { taskWorkId, type StudioTask } from '../../course/make/task.ts';
  import TaskCheck from '../../course/make/TaskCheck.svelte';
  import TaskWorkshop from '../../course/make/TaskWorkshop.svelte';
  import { loadWork, type Work } from '../../course/progress.ts';
  import type { FileEditing } from '../../languages/language-editor.ts';
  import { pathTo } from '../../site/browser/links.ts';
  import { translator } from '../../site/language/translate.ts';
  import LangSwitch from '../../site/widgets/LangSwitch.svelte';
  import type { StudioContent } from '../../studio/content.ts';
  import type { WorkshopApi } from '../../studio/workshop-api.ts';
  import EnterFile from './EnterFile.svelte';
  import { entryTask, playerTaskId, type TournamentGame } from './games.ts';

  interface Props {
    game: TournamentGame;
    lang: Lang;
    editing: FileEditing;
    content: StudioContent;
  }

  const props: Props = $props();
  const { game, lang, editing, content } = untrack(() => props);
  const t = translator(content.locale, content.strings);
  const task: StudioTask = {
    id: playerTaskId(game.id),
    kind: 'strategy',
    record: 'seed=1',
    view: 'computer',
  };
  const id = taskWorkId(task.id);
  const source = game.sources[lang] ?? '';
  const hasStrategy = editing.readChart(source).declared.some(({ name }) => name === 'strategy');
  const starterCode = hasStrategy ? source : editing.addStrategy(source, t('computer.stubComment'));

  /** Of a player in each language, the later one is entered. */
  const readEntered = (): Work | undefined =>
    answerIdsOf(id)
      .map((each) => loadWork(each))
      .filter(({ passed }) => passed)
      .sort((one, other) => (other.time ?? 0) - (one.time ?? 0))[0];

  let workshop = $state.raw<WorkshopApi>();
  let entered = $state.raw(readEntered());
  const enteredLang = $derived(entered?.lang ?? 'javascript');
  let stored = $state(true);
  const canShowEntered = $derived(
    entered?.answer === loadWork(idInLang(id, lang)).answer &&
      /\bmachine\b/.test(entered?.answer ?? ''),
  );

  function refresh(wasStored = true): void {
    entered = readEntered();
    stored &&= wasStored;
  }
</script>

<svelte:window onstorage={() => refresh()} onpageshow={() => refresh()} />

<div class="lesson making">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <article class="prose" tabindex="0">
    <div class="kicker">{t('entry.group')}</div>
    <h1>{t('entry.title', { game: game.title })}</h1>
    {#if LANGS.every((each) => game.sources[each])}<p><LangSwitch label={t('code.lang')} /></p>{/if}
    {#if entered && enteredLang !== lang}
      <p class="problem">{t('entry.otherLang', { lang: LANG_NAMES[enteredLang] })}</p>
    {/if}
    {#if game.about}<blockquote>{game.about}</blockquote>{/if}
    <p>{t('entry.about')}</p>
    <section class="box" aria-labelledby="task">
      <h2 id="task">
        {t('lesson.task')}{#if entered}<span class="done">{t('map.done')}</span>{/if}
      </h2>
      <ol>
        {#each [1, 2, 3] as step (step)}<li>{t(`entry.step${step}`)}</li>{/each}
      </ol>
      {#if workshop}
        <TaskCheck
          task={task.id}
          entry={entryTask(game)}
          {lang}
          {starterCode}
          {workshop}
          saved={refresh}
        />
        {#if entered && entered.answer !== workshop.code()}
          <p class="soft">
            {t('entry.differs')}
            {#if canShowEntered}
              <button class="link" onclick={() => workshop?.restore(entered?.answer ?? '')}>
                {t('entry.showEntered')}
              </button>
            {/if}
          </p>
        {/if}
      {/if}
      <p><a class="button" href={pathTo(content.locale, 'homework')}>{t('entry.toHomework')}</a></p>
    </section>
    {#if !stored}<p class="problem" role="alert">{t('lesson.notStored')}</p>{/if}
    <p class="soft">{t('entry.rules')}</p>
    <EnterFile {id} task={entryTask(game)} saved={refresh} {t} />
  </article>
  <TaskWorkshop {task} {lang} {starterCode} {content} bind:workshop />
</div>
