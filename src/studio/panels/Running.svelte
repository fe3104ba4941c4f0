<script lang="ts">
  import type { Component } from 'svelte';
  import Board from '../../game-file/table/Board.svelte';
  import Inspector from '../../inspector/Inspector.svelte';
  import type { BoardProps } from '../../site/game-ui.ts';
  import type { FileSession } from '../stage/file-session.svelte.ts';
  import { stopOf } from '../stage/problems.ts';

  const { session, reveal }: { session: FileSession; reveal?: (rule: string) => void } = $props();
  const { t } = $derived(session);
  const stop = $derived(stopOf(session));
</script>

{#if session.ready}
  <div class="standing" role="status">
    {#if session.verdict?.fault}
      <p class="problem stale">{t('studio.lastGood')}</p>
    {:else if stop}
      <p class="problem">{t(stop)}</p>
    {/if}
  </div>
  <Inspector
    {session}
    Board={Board as Component<BoardProps>}
    title={session.staged?.title || t('studio.untitled')}
    {reveal}
  />
{:else}
  <p class="waiting soft">{t(session.verdict?.fault ? 'edit.undrawn' : 'studio.loading')}</p>
{/if}

<style>
  .standing {
    order: -2;
    font-size: var(--least);
  }
  .standing:empty {
    display: contents;
  }
  .problem {
    margin: 0;
    padding-block: 0.15rem;
  }
  .stale {
    border-color: var(--now);
    background: var(--now-wash);
  }
  .waiting {
    margin: auto;
    padding: 2rem;
  }
</style>
