<script lang="ts">
  import type { LiveFile } from '../live/live-file.svelte.ts';
  import type { OpenProject } from '../projects/open-project.svelte.ts';
  import NewGameButtons from './NewGameButtons.svelte';
  import PictureButton from './PictureButton.svelte';

  interface Props {
    file: LiveFile;
    begin: (you?: string) => void;
    /** Left out, no game can be kept as a test. */
    keepTest?: () => void;
    /** The project whose report takes pictures of the table. */
    project?: OpenProject;
  }

  const { file, begin, keepTest, project }: Props = $props();
  const { t } = $derived(file);
</script>

<div class="row play-bar">
  <NewGameButtons {file} {begin} />
  {#if file.running?.program.hasStrategy && file.session.record.settings.you}
    <button
      class="once"
      aria-pressed={file.tracesStrategy}
      onclick={() => file.toggleStrategyTrace()}
    >
      {t('computer.why')}
    </button>
  {/if}
  {#if keepTest}
    <button
      aria-haspopup="dialog"
      disabled={file.isBehind || Boolean(file.latest?.fault)}
      onclick={keepTest}
    >
      {t('tests.keep')}
    </button>
  {/if}
  {#if project}<PictureButton {file} {project} />{/if}
</div>
