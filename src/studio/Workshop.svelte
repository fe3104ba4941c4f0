<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { TextEdit } from '../core/message.ts';
  import { applyTextEdits } from '../languages/faults.ts';
  import type { EditorLanguage } from '../languages/load-editor.ts';
  import { declaredAs } from '../languages/program.ts';
  import Tabs from '../inspector/Tabs.svelte';
  import Dialog from '../site/widgets/Dialog.svelte';
  import { Challenge } from './computer/challenge.svelte.ts';
  import ComputerPanel from './computer/ComputerPanel.svelte';
  import DrawPanel from './draw/DrawPanel.svelte';
  import EditorCodePath from './editor/EditorCodePath.svelte';
  import { FileEditor } from './editor/file-editor.svelte.ts';
  import FilePane from './editor/FilePane.svelte';
  import type { StudioContent } from './content.ts';
  import HelpPanel from './panels/HelpPanel.svelte';
  import KeepTest from './panels/KeepTest.svelte';
  import MergePanel from './panels/MergePanel.svelte';
  import PlayBar from './panels/PlayBar.svelte';
  import { Playtester } from './panels/playtester.svelte.ts';
  import PlaytestPanel from './panels/PlaytestPanel.svelte';
  import Problems from './panels/Problems.svelte';
  import PlayPanel from './panels/PlayPanel.svelte';
  import ShareGame from './panels/ShareGame.svelte';
  import TestsPanel from './panels/TestsPanel.svelte';
  import Versions from './panels/Versions.svelte';
  import type { StudioLink } from './link.ts';
  import ProjectBar from './ProjectBar.svelte';
  import PicturesPanel from './pictures/PicturesPanel.svelte';
  import { OpenProject } from './projects/open-project.svelte.ts';
  import type { Project } from './projects/project.ts';
  import { LiveFile } from './live/live-file.svelte.ts';
  import { followText } from './live/follow-text.svelte.ts';
  import { syncStudioAddress } from './live/studio-address.svelte.ts';
  import { problemsOf } from './live/problems.ts';
  import './workshop.css';

  interface Props {
    id: string;
    content: StudioContent;
    place: StudioLink;
    stored: Project;
    language: EditorLanguage;
    /** Another copy of it, to be merged in. */
    copy?: Project;
    /** The project has yet to be stored. */
    isNew?: boolean;
    /** A lesson's file is no project, and gets no report. */
    inLesson?: boolean;
    /** The task is to write a strategy, perhaps against the one in this file. */
    forStrategy?: { opponent?: string };
  }

  const VIEWS = {
    project: ['play', 'draw', 'pictures', 'tests', 'playtest', 'computer', 'report', 'help'],
    lesson: ['play', 'draw', 'tests', 'playtest', 'help'],
    strategy: ['play', 'computer', 'help'],
  };

  const DIALOG_TITLES = {
    merge: 'merging.title',
    versions: 'versions.title',
    share: 'play.share',
    test: 'tests.keep',
  };

  const props: Props = $props();
  const {
    id,
    content,
    place,
    stored,
    language,
    copy,
    isNew = false,
    inLesson = false,
    forStrategy,
  } = untrack(() => props);
  const lessonViews = forStrategy ? VIEWS.strategy : VIEWS.lesson;
  const views = inLesson ? lessonViews : VIEWS.project;
  const project = new OpenProject(id, stored, !isNew);
  const file = new LiveFile(content.locale, content.strings, place.record, stored.lang);
  export const { t } = file;
  export const { literal } = language.editing;
  followText(file, project, stored.ran);
  const address = syncStudioAddress(file, () => props.place);
  const playtester = new Playtester(project.scope, stored.lang);
  const challenge = new Challenge(project);
  const editor = new FileEditor(project, language, () => ({
    source: project.code,
    program: file.latest?.program ?? file.running?.program,
    data: file.session.scene.view,
    t,
  }));
  // Another tab may have changed the text.
  $effect(() => editor.replace(project.code));
  onDestroy(() => {
    editor.keepHistory();
    editor.view.destroy();
  });

  /** With room for one column only, the file is a tab too. */
  const narrow = new MediaQuery('max-width: 899px');
  const tabs = $derived(narrow.current ? ['file', ...views] : views);
  const tab = $derived(tabs.includes(address.tab) ? address.tab : 'play');
  let element: HTMLElement;
  let dialog = $state<keyof typeof DIALOG_TITLES | undefined>(
    copy || stored.unmerged?.length ? 'merge' : undefined,
  );
  let incoming = $state.raw<File | Project | undefined>(copy);
  $effect(() => {
    file.session.held = dialog !== undefined;
  });

  const problems = $derived(problemsOf(file));
  const marks = $derived(
    problems.flatMap(({ line, text, severity }) => (line ? { line, severity, text: t(text) } : [])),
  );
  const tests = $derived(file.tests && 'results' in file.tests ? file.tests : undefined);

  function nameOf(name: string): string {
    const failed = tests?.results.filter(({ failure }) => failure).length;
    const score = failed ? `✗ ${failed}` : tests?.results.length ? '✓' : '';
    return `${t(`panel.${name}`)} ${name === 'tests' ? score : ''}`.trim();
  }

  async function showLine(line: number): Promise<void> {
    if (narrow.current) address.tab = 'file';
    await tick();
    editor.showLine(line);
  }

  function showRule(rule: string): void {
    const program = file.latest?.program ?? file.running?.program;
    void showLine((program && declaredAs(program, rule)?.line) ?? 1);
  }

  // The strategy may be at the end of a long file.
  const hasStrategyToShow = $derived(Boolean(forStrategy && file.running) && !narrow.current);
  $effect(() => {
    if (hasStrategyToShow) untrack(() => showRule('strategy'));
  });

  export const code = (): string => project.code;
  export const show = (): void => element.scrollIntoView({ block: 'nearest' });
  export const record = (): string => file.record;

  export async function inspect(asked: string): Promise<void> {
    await address.inspect(asked);
    show();
    document.querySelector<HTMLElement>('.workshop [role="tab"][aria-selected="true"]')?.focus();
  }

  /** Opens a game that the file's strategy has played. */
  export async function inspectStrategy(asked: string): Promise<void> {
    file.tracesStrategy = true;
    await inspect(asked);
    file.showHands();
  }

  function addStrategy(source: string): void {
    editor.replace(source);
    void showLine(source.trimEnd().split('\n').length);
  }

  export function restore(text: string): void {
    void project.keep();
    editor.replace(text);
    dialog = undefined;
  }

  function applyFix(fix: TextEdit[]): void {
    editor.replace(applyTextEdits(project.code, fix));
  }

  function keepTest(source: string): void {
    editor.replace(source);
    dialog = undefined;
  }

  function closeDialog(): void {
    dialog = undefined;
    incoming = undefined;
  }

  /** Left to itself, the editor would paste the file, and the browser would leave the page for it. */
  function onDragEvent(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== 'drop') return;
    incoming = event.dataTransfer.files[0];
    dialog = 'merge';
  }
</script>

<svelte:window
  onpagehide={editor.keepHistory}
  ondragovercapture={onDragEvent}
  ondropcapture={onDragEvent}
/>

<div class="workshop" data-tab={tab} bind:this={element}>
  <ProjectBar
    {project}
    {editor}
    {inLesson}
    mayShare={file.running !== undefined}
    open={(name) => (dialog = name)}
    {t}
  />
  <div class="row tab-bar">
    <Tabs
      class="studio-tabs"
      {tabs}
      current={tab}
      choose={(chosen) => (address.tab = chosen)}
      label={t('studio.views')}
      {nameOf}
    />
  </div>
  <section id="panel-file" class="sheet-of-paper" aria-label={t('panel.file')}>
    {#if tab === 'play' && file.running && !narrow.current}<EditorCodePath {file} {editor} />{/if}
    <FilePane {editor} printed={file.printed} {marks} {t} />
  </section>
  <div class="remarks">
    {#if !project.stored}<p class="problem" role="alert">{t('studio.notStored')}</p>{/if}
    {#if project.deleted}<p class="problem" role="alert">{t('studio.deleted')}</p>{/if}
    {#if project.unmerged.length > 0}
      <p class="problem">
        {t('merging.notYet')}
        <button class="link" onclick={() => (dialog = 'merge')}>{t('merging.choose')}</button>
      </p>
    {/if}
    <Problems {problems} {showLine} applyFix={file.isBehind ? undefined : applyFix} {t} />
  </div>
  {#if tab === 'play'}
    <div id="panel-play" class="view running">
      {#if file.running}
        <PlayBar
          {file}
          begin={address.begin}
          keepTest={forStrategy ? undefined : () => (dialog = 'test')}
          project={inLesson ? undefined : project}
        />
      {/if}
      <PlayPanel {file} {showRule} isBesideEditor={!narrow.current} />
    </div>
  {:else if tab !== 'file'}
    <section id="panel-{tab}" class="view sheet-of-paper" aria-label={t(`panel.${tab}`)}>
      {#if tab === 'draw'}
        {const untested = $derived(tests?.results.length ? tests.untested : undefined)}
        <DrawPanel
          source={project.code}
          lastGood={file.running?.program.machine}
          {editor}
          {untested}
          {showLine}
          {t}
        />
      {:else if tab === 'pictures'}
        <PicturesPanel source={project.code} {editor} {showLine} {t} />
      {:else if tab === 'tests'}
        <TestsPanel {file} open={inspect} />
      {:else if tab === 'playtest'}
        <PlaytestPanel {file} {playtester} open={inspect} {showLine} />
      {:else if tab === 'computer'}
        <ComputerPanel
          {file}
          {project}
          {challenge}
          editing={language.editing}
          opponent={forStrategy?.opponent}
          locale={content.locale}
          replace={addStrategy}
          open={inspectStrategy}
        />
      {:else if tab === 'report'}
        {#await import('./report/ReportPanel.svelte') then { default: ReportPanel }}
          <ReportPanel {file} {project} {playtester} locale={content.locale} />
        {/await}
      {:else}
        <HelpPanel {content} lang={stored.lang} editing={language.editing} {t} />
      {/if}
    </section>
  {/if}
</div>

{#if dialog}
  <Dialog title={t(DIALOG_TITLES[dialog])} close={closeDialog} isWide={dialog === 'merge'} {t}>
    {#if dialog === 'merge'}
      <MergePanel {project} {incoming} close={closeDialog} {t} />
    {:else if dialog === 'versions'}
      <Versions {project} {restore} locale={content.locale} {t} />
    {:else if dialog === 'share'}
      <ShareGame {file} {project} locale={content.locale} />
    {:else}
      <KeepTest {file} editing={language.editing} source={project.code} keep={keepTest} />
    {/if}
  </Dialog>
{/if}
