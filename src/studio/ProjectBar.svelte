<script lang="ts">
  import type { Translate } from '../site/language/translate.ts';
  import type { FileEditor } from './editor/file-editor.svelte.ts';
  import { downloadGame } from './projects/files.ts';
  import type { OpenProject } from './projects/open-project.svelte.ts';

  interface Props {
    project: OpenProject;
    editor: FileEditor;
    /** A lesson has a heading and a way back of its own. */
    inLesson: boolean;
    mayShare: boolean;
    open: (dialog: 'versions' | 'share') => void;
    t: Translate;
  }

  const { project, editor, inLesson, mayShare, open, t }: Props = $props();
</script>

<div class="row project-bar">
  {#if !inLesson}
    <a
      class="button plain"
      href="#v=1"
      aria-label={t('studio.projects')}
      title={t('studio.projects')}
    >
      ←
    </a>
    <h1 tabindex="-1">{project.name || t('studio.untitled')}</h1>
  {/if}
  <button
    aria-disabled={!editor.canUndo}
    aria-label={t('studio.undo')}
    title={t('studio.undo')}
    onclick={editor.undo}
  >
    ↶
  </button>
  <button
    aria-disabled={!editor.canRedo}
    aria-label={t('studio.redo')}
    title={t('studio.redo')}
    onclick={editor.redo}
  >
    ↷
  </button>
  <button aria-haspopup="dialog" onclick={() => open('versions')}>{t('versions.title')}</button>
  <button class="once" onclick={() => downloadGame(project.name, project.code)}>
    {t('studio.download')}
  </button>
  <button aria-haspopup="dialog" disabled={!mayShare} onclick={() => open('share')}>
    {t('play.share')}
  </button>
</div>
