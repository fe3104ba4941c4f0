<script lang="ts">
  import type { Translate } from '../site/language/translate.ts';
  import type { StagedBeat } from './stages.ts';

  interface Props {
    beats: StagedBeat[];
    index: number;
    /** The prediction is still to be made. */
    locked?: boolean;
    go: (index: number) => void;
    t: Translate;
  }

  const { beats, index, locked, go, t }: Props = $props();
</script>

<div class="stages" role="group" aria-label={t('lesson.stages')} data-pagefind-ignore>
  {#each beats as { stage, number }, first (first)}
    {#if number === 1}
      {const count = $derived(beats.filter((beat) => beat.stage === stage).length)}
      {const current = $derived(beats[index].stage === stage)}
      <button
        class={{ past: first < index }}
        aria-current={current && 'step'}
        disabled={locked && first > 0}
        onclick={() => go(first)}
      >
        {t(`stage.${stage}`)}
        {current && count > 1 ? `${beats[index].number}/${count}` : ''}
      </button>
    {/if}
  {/each}
</div>

<style>
  .stages {
    display: flex;
    gap: 0.25rem;
    margin: 0.6rem 0 0.3rem;
    font-size: var(--least);
  }
  button {
    flex: auto;
    justify-content: start;
    min-height: 1.7rem;
    padding: 0;
    border: 0;
    border-top: 4px solid var(--line);
    border-radius: 0;
    background: none;
    color: var(--soft);
    font-weight: 400;
  }
  .past {
    border-color: var(--brand);
  }
  [aria-current='step'] {
    border-color: var(--now-fill);
    color: var(--ink);
    font-weight: 700;
  }
  :global(html:not(.scripted)) .stages {
    display: none;
  }
</style>
