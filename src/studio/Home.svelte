<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { LANG_NAMES, type StoredLang } from '../core/lang.ts';
  import { message, Refusal, type Message } from '../core/message.ts';
  import { InReadersLang } from '../session/in-readers-lang.svelte.ts';
  import { pathTo } from '../site/browser/links.ts';
  import { formatTime } from '../site/language/format-time.ts';
  import type { Translate } from '../site/language/translate.ts';
  import ConfirmButton from '../site/widgets/ConfirmButton.svelte';
  import Dialog from '../site/widgets/Dialog.svelte';
  import LangSwitch from '../site/widgets/LangSwitch.svelte';
  import { onChange } from '../storage/changes.ts';
  import { listTabKeys } from '../storage/list-keys.ts';
  import { keyPrefix } from '../storage/owner.ts';
  import type { Entry } from '../storage/table.ts';
  import ChooseProject from './ChooseProject.svelte';
  import type { StudioContent, Starter } from './content.ts';
  import { SAMPLE_HASH, writeStudioLink } from './link.ts';
  import { downloadGame, readProjects } from './projects/files.ts';
  import { takePassedProjects } from './projects/handover.ts';
  import type { Project } from './projects/project.ts';
  import {
    addProject,
    deleteProject,
    exportProject,
    keyOf,
    labelsOf,
    listProjects,
  } from './projects/projects.ts';
  import { relatedProjects } from './projects/related.ts';
  import { sampleProject } from './projects/sample.ts';

  interface Props {
    content: StudioContent;
    /** What is wrong with the page's URL. */
    fault?: Message;
    remix: (code: string, name: string, lang: StoredLang) => void;
    merge: (copy: Project, into: string) => void;
    t: Translate;
  }

  const { content, fault, remix, merge, t }: Props = $props();
  const { locale, published } = $derived(content);
  const offered = untrack(
    () => new InReadersLang({ starters: content.starters }, locale, 'studio'),
  );
  /** Undefined until they are read, so that the starters do not move under the pointer. */
  let projects = $state.raw<Entry<Project>[]>();
  const labels = $derived(labelsOf(projects ?? [], t('studio.untitled')));
  const unsaved = $derived((projects ?? []).filter(([id]) => listTabKeys(keyOf(id)).length > 0));
  /** The projects in a file, while the student chooses what to do with them. */
  let copies = $state.raw<Project[]>([]);
  let openError = $state.raw<Message>();
  let fileInput: HTMLInputElement;

  async function refresh(): Promise<void> {
    projects = await listProjects();
  }

  async function remove(id: string): Promise<void> {
    await deleteProject(id);
    await refresh();
  }

  async function openCopy(copy: Project, into?: string): Promise<void> {
    copies = [];
    if (into) merge(copy, into);
    else location.hash = writeStudioLink({ project: await addProject(copy) });
  }

  async function offer(found: Project[]): Promise<void> {
    await refresh();
    const isNew = found.length === 1 && relatedProjects(found[0], projects ?? []).length === 0;
    if (isNew) await openCopy(found[0]);
    else copies = found;
  }

  async function open(file?: File): Promise<void> {
    if (!file) return;
    try {
      openError = undefined;
      const reading = readProjects(file.name, file);
      // So that choosing the same file again counts as a change.
      fileInput.value = '';
      await offer(await reading);
    } catch (error) {
      const why = error instanceof Refusal ? error.reason : message('file.notAGame');
      openError = message('studio.notOpened', { name: file.name, why });
    }
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  }

  /** The six-week plan links to it. It replaces that address, so Back makes no second copy. */
  async function openSample(starters: Starter[]): Promise<void> {
    const sample = sampleProject(starters, t);
    if (sample)
      location.replace(
        `#${writeStudioLink({ project: await addProject(sample), view: 'report' })}`,
      );
  }

  $effect(() => {
    if (location.hash === SAMPLE_HASH && !offered.isAwaited)
      untrack(() => void openSample(offered.content.starters));
  });
  void offer(takePassedProjects());
  onDestroy(onChange(() => keyPrefix('draft'), refresh));
</script>

<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />

{#snippet tiles(games: Starter[], thumbnails: Record<string, string> = {})}
  <div class="tiles">
    {#each games as { id, title, about, source, lang } (id)}
      <button class="tile once" onclick={() => remix(source, title, lang)}>
        {#if thumbnails[id]}<img src={thumbnails[id]} alt="" />{/if}
        <span>
          <b>{id === 'blank' ? t('studio.blank') : title}</b>
          <span class="soft">{id === 'blank' ? t('studio.blankAbout') : about}</span>
        </span>
      </button>
    {/each}
  </div>
{/snippet}

<div class="page">
  <h1 tabindex="-1">{t('studio.title')}</h1>
  <p>
    {t('studio.lead')}
    <a href="{pathTo(locale, 'learn')}#make-lesson">{t('studio.toLessons')}</a> ·
    <a href={pathTo(locale, 'arcade')}>{t('studio.toArcade')}</a>
  </p>
  {#if fault}<p class="problem" role="alert">{t(fault)}</p>{/if}

  {#if unsaved.length > 0}<p class="problem" role="alert">{t('studio.notStored')}</p>{/if}

  {#if projects?.length}
    <h2>{t('studio.projects')}</h2>
    <ul>
      {#each projects as [id, project] (id)}
        <li class="row" aria-label={labels.get(id)}>
          <a href="#{writeStudioLink({ project: id })}">{labels.get(id)}</a>
          {#if project.unmerged?.length}<span class="badge">{t('merging.waiting')}</span>{/if}
          <span class="soft">
            {LANG_NAMES[project.lang ?? 'javascript']} ·
            {t('studio.lines', { count: project.code.trimEnd().split('\n').length })} ·
            {formatTime(locale, project.time)}
          </span>
          <span class="row">
            <button onclick={() => downloadGame(project.name, exportProject(id, project))}>
              {t('studio.download')}
            </button>
            <ConfirmButton
              label={t('saves.delete')}
              question={t('saves.sure')}
              onConfirm={() => remove(id)}
            />
          </span>
        </li>
      {/each}
    </ul>
  {/if}

  {#if projects}
    <div class="row start-from">
      <h2>{t('studio.startFrom')}</h2>
      <LangSwitch label={t('code.lang')} />
    </div>
    {#if !offered.isAwaited}{@render tiles(
        offered.content.starters,
        content.thumbnails?.starters,
      )}{/if}
    {#if published.length > 0}
      <h2>{t('studio.published')}</h2>
      {@render tiles(published, content.thumbnails?.published)}
    {/if}
  {/if}

  <p class="row opening">
    <button onclick={() => fileInput.click()}>{t('studio.openFile')}</button>
    <span class="soft">{unsaved.length > 0 ? '' : t('studio.kept')}</span>
  </p>
  <input type="file" hidden bind:this={fileInput} onchange={() => open(fileInput.files?.[0])} />
  <p class="problem" role="alert">{openError ? t(openError) : ''}</p>
</div>

{#if projects && copies.length > 0}
  <Dialog title={t('studio.openFile')} close={() => (copies = [])} {t}>
    <ChooseProject {copies} {projects} {labels} open={openCopy} {locale} {t} />
  </Dialog>
{/if}

<style>
  .start-from {
    align-items: baseline;
    margin-bottom: 0.4rem;
  }
  h1 {
    margin-bottom: 0;
    outline: 0;
  }
  ul {
    margin: 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  li {
    gap: 0.2rem 0.8rem;
    padding: 0.45rem 0.8rem;
    font-size: 0.875rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li a {
    flex: 1 1 10rem;
    font-size: 1rem;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  .tile {
    justify-content: start;
    gap: 0.8rem;
    padding: 0.6rem;
    border-color: var(--line);
    border-radius: var(--radius);
    font-size: 0.875rem;
    font-weight: 400;
    line-height: 1.3;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .tile img {
    flex: none;
    width: 6rem;
    height: 6rem;
    border-radius: 0.4rem;
  }
  .tile b {
    display: block;
    font-size: 1rem;
  }
  .opening {
    margin-top: 1.5rem;
    font-size: 0.875rem;
  }
  .opening span {
    flex: 1 1 16rem;
  }
</style>
