<script lang="ts">
  import type { Translate } from '../../site/language/translate.ts';
  import type { Tokens } from '../panel.ts';
  import type { TraceTable } from './trace-table.ts';
  import Value from '../Value.svelte';

  interface Props {
    table: TraceTable;
    line: number;
    /** The run that is being looked at. Left out, the last. */
    run?: number;
    choose: (run: number) => void;
    tokens?: Tokens;
    t: Translate;
  }

  const MOST_COLUMNS = 6;

  const { table, line, run = Infinity, choose, tokens, t }: Props = $props();
  const { passes } = $derived(table);
  const chosen = $derived(passes.filter(({ end }) => end < run).length);
  // One pass after the chosen one stays in view, so that pressing a column at either edge moves on.
  const from = $derived(Math.max(0, Math.min(chosen + 3, passes.length) - MOST_COLUMNS));
  const isHead = $derived(line === table.first);
</script>

{#if isHead && passes.length > MOST_COLUMNS}
  <span class="soft">
    {t('code.passes', { from: from + 1, to: from + MOST_COLUMNS, passes: passes.length })}
  </span>
{/if}
<span class="cells">
  {#each passes.slice(from, from + MOST_COLUMNS) as { runs, end }, column (column)}
    {const note = $derived(runs.get(line)?.notes.at(-1))}
    {#snippet cell()}
      {#if typeof note?.value === 'boolean'}
        <span aria-hidden="true">{note.value ? '✓' : '✗'}</span>
        <span class="visually-hidden">{note.value}</span>
      {:else if note}
        <Value value={note.value} {tokens} brief />
      {/if}
    {/snippet}
    {#if isHead}
      <button class={['cell', { chosen: end === run }]} onclick={() => choose(end)}>
        <span class="visually-hidden">{t('code.pass', { pass: from + column + 1 })}</span>
        {@render cell()}
      </button>
    {:else}
      <span class={['cell', { chosen: end === run }]}>{@render cell()}</span>
    {/if}
  {/each}
</span>

<style>
  .cells {
    display: flex;
  }
  .cell {
    position: relative;
    display: block;
    width: 2.7em;
    height: var(--row);
    min-height: 0;
    padding: 0;
    border: 0;
    border-left: 1px solid var(--line);
    border-radius: 0;
    background: none;
    color: var(--ink);
    font: inherit;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
    overflow: hidden;
  }
  .chosen {
    background: var(--surface);
  }
</style>
