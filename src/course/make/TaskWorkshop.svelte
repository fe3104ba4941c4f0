<script lang="ts">
  import { untrack } from 'svelte';
  import { idInLang, storedLang, type Lang } from '../../core/lang.ts';
  import { unlessRefused } from '../../core/message.ts';
  import { loadEditorLanguage } from '../../languages/load-editor.ts';
  import { loadWork } from '../progress.ts';
  import type { WorkshopApi } from '../../studio/workshop-api.ts';
  import type { StudioContent } from '../../studio/content.ts';
  import { readStudioLink, type StudioLink } from '../../studio/link.ts';
  import { loadProject } from '../../studio/projects/projects.ts';
  import '../../studio/studio.css';
  import Workshop from '../../studio/Workshop.svelte';
  import { taskWorkId, type StudioTask } from './task.ts';

  let {
    task,
    lang,
    starterCode,
    content,
    workshop = $bindable(),
  }: {
    task: StudioTask;
    lang: Lang;
    starterCode: string;
    content: StudioContent;
    workshop?: WorkshopApi;
  } = $props();
  const id = untrack(() => idInLang(taskWorkId(task.id), lang));
  const loading = untrack(() => Promise.all([loadProject(id), loadEditorLanguage(lang)]));
  const firstFile = untrack(() => ({
    code: loadWork(id).answer ?? starterCode,
    lang: storedLang(lang),
    name: '',
    time: 0,
  }));

  /** An address that names only a tab, as a lesson's links do, keeps the game that is on the table. */
  function readAddress(): StudioLink {
    const record = untrack(() => workshop?.record() ?? task.record);
    const { view, record: asked } = unlessRefused(() => readStudioLink(location.hash, record)) ?? {
      view: '',
      record,
    };
    return { view: view || task.view, record: asked };
  }
  let place = $state.raw(readAddress());

  function onhashchange(): void {
    place = readAddress();
    workshop?.show();
  }

  function focusTask(): void {
    const boxes = [...document.querySelectorAll<HTMLElement>('.making > .prose .box')];
    boxes
      .findLast((box) => box.offsetParent)
      ?.querySelector<HTMLElement>('button:not(.term)')
      ?.focus();
  }
</script>

<svelte:window {onhashchange} />

{#await loading then [stored, language]}
  <Workshop
    {id}
    {content}
    {place}
    {language}
    stored={stored ?? firstFile}
    isNew={!stored}
    inLesson
    forStrategy={task.kind === 'strategy' ? task : undefined}
    bind:this={workshop}
  />
{:catch}
  <p class="problem" role="alert">{content.strings['edit.notLoaded']}</p>
{/await}
<p class="to-task"><button onclick={focusTask}>↑ {content.strings['lesson.backToTask']}</button></p>
