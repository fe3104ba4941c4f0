<script lang="ts">
  import type { Tokens } from './panel.ts';
  import Value from './Value.svelte';

  interface Props {
    value: unknown;
    tokens?: Tokens;
    /** How many objects this one lies inside. */
    depth?: number;
    /** For a narrow cell: a list shows only how long it is. */
    brief?: boolean;
  }

  const MOST_ITEMS = 8;
  const MOST_LETTERS = 80;

  const { value, tokens, depth = 0, brief }: Props = $props();
  const token = $derived(typeof value === 'string' ? tokens?.(value) : undefined);
  const isObject = (item: unknown): item is object => typeof item === 'object' && item !== null;
</script>

{#if token}
  <span class={['token', token.tone]}>{token.text}</span>
{:else if brief && isObject(value)}
  {Array.isArray(value) ? `[×${value.length}]` : '{…}'}
{:else if Array.isArray(value)}
  {const items = $derived(
    value.some(isObject) ? [] : value.slice(0, value.length > MOST_ITEMS ? 4 : MOST_ITEMS),
  )}
  [{#each items as item, index (index)}{index > 0 ? ' ' : ''}<Value
      value={item}
      {tokens}
    />{/each}{items.length < value.length ? `… ×${value.length}` : ''}]
{:else if isObject(value)}
  {const entries = $derived(Object.entries(value))}
  {const shown = $derived(
    depth > 0
      ? []
      : entries.length > 2
        ? entries.slice(0, 1).filter(([, item]) => !isObject(item) || (Array.isArray(item) && !item.some(isObject)))
        : entries,
  )}
  &lbrace;{#each shown as [key, item], index (key)}{index > 0 ? ', ' : ''}{key}: <Value
      value={item}
      {tokens}
      depth={depth + 1}
    />{/each}{shown.length < entries.length ? '…' : ''}&rbrace;
{:else}
  {typeof value === 'string'
    ? `'${value.slice(0, MOST_LETTERS)}${value.length > MOST_LETTERS ? '…' : ''}'`
    : String(value)}
{/if}

<style>
  .token {
    display: inline-block;
    min-width: 1.3em;
    padding: 0 0.22em;
    border: 1px solid #8b908a;
    border-radius: 0.25em;
    background: #fffefb;
    color: #1b1f1d;
    font-family: Inter, var(--chinese), sans-serif;
    font-weight: 650;
    line-height: 1.2;
    text-align: center;
  }
  .red {
    color: #b3261e;
  }
  .hidden {
    background: #2c4a78;
    color: #fff;
  }
</style>
