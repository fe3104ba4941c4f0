<script lang="ts">
  import type { Listing } from '../engine/code.ts';
  import type { Frame, Note } from '../engine/tracer.ts';
  import type { Stop } from '../engine/viewer/lines.ts';
  import type { Translate } from '../site/language/translate.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import { marksOf, piecesOf } from './listing-lines.ts';
  import type { Tokens } from './panel.ts';
  import { tablesOf } from './trace-table.ts';
  import TraceRow from './TraceRow.svelte';
  import Value from './Value.svelte';

  interface Props {
    listings: Record<string, Listing>;
    stop: Stop;
    show: (stop: Stop) => void;
    explain: (syntax: string) => void;
    tokens?: Tokens;
    t: Translate;
  }

  /** A line of a student's may make hundreds. */
  const MOST_CALLS = 12;

  const { listings, stop, show, explain, tokens, t }: Props = $props();

  const frame = $derived(stop.path[stop.path.length - 1]);
  const listing = $derived(listings[frame.name]);
  const lines = $derived(piecesOf(listing));
  const marks = $derived(marksOf(frame, stop));
  const tables = $derived(tablesOf(frame));
  let opened = $state.raw<{ name: string; value: object }>();
  let box: HTMLElement;

  /** Too large to be written out whole beside a line. */
  const isBig = (value: unknown): value is object =>
    typeof value === 'object' &&
    value !== null &&
    (!Array.isArray(value) || value.length > 8 || value.some(isBig));
  const shortName = (call: Frame): string => call.name.replace(/^.*:/, '');

  // Bring the line that matters into view: the current one, else the last that ran.
  $effect(() => {
    void marks;
    const request = requestAnimationFrame(() => {
      const line =
        box.querySelector<HTMLElement>('.current') ??
        [...box.querySelectorAll<HTMLElement>('.ran')].at(-1);
      const bottom = line ? line.offsetTop + 2 * line.offsetHeight - box.clientHeight : 0;
      if (stop.run === undefined || box.scrollTop < bottom) box.scrollTop = bottom;
      else if (line && box.scrollTop > line.offsetTop) box.scrollTop = line.offsetTop;
    });
    return () => cancelAnimationFrame(request);
  });
</script>

{#snippet noted(note: Note)}
  <span class="note">
    {#if note.kind === 'set'}
      {note.name} =
    {:else if note.kind === 'compare'}
      <Value value={note.left} {tokens} /> {note.operator} <Value value={note.right} {tokens} /> →
    {:else}
      →
    {/if}
    {const { value } = $derived(note)}
    {#if isBig(value)}
      <button
        class="big"
        aria-haspopup="dialog"
        onclick={() =>
          (opened = { name: note.kind === 'set' ? note.name : shortName(frame), value })}
      >
        ▸ <Value {value} {tokens} />
      </button>
    {:else}
      <b><Value {value} {tokens} /></b>
    {/if}
  </span>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="listing" bind:this={box} tabindex="0" role="group" aria-label={listing.file}>
  {#each lines as pieces, row (row)}
    {const number = $derived(listing.line + row)}
    {const mark = $derived(marks.get(number))}
    {const table = $derived(tables.find(({ first, last }) => first <= number && number <= last))}
    <div class={['line', { ran: mark, current: mark?.current }]} data-line={number}>
      <span class="number" aria-hidden="true">{number}</span>
      <code>
        {#each pieces as { text, kind, syntax, first }, index (index)}{#if syntax}<button
              class={kind}
              tabindex={first ? 0 : -1}
              onclick={() => explain(syntax)}
            >
              {text}
            </button>{:else}<span class={kind}>{text}</span>{/if}{/each}
      </code>
      <span class="values">
        {#if mark}<span class="visually-hidden">{t('code.ran')}</span>{/if}
        {#each listing.params ?? [] as [name, line], index (index)}
          {#if line === number}
            {@render noted({ kind: 'set', line, name, value: frame.args[index] })}
          {/if}
        {/each}
        {#each mark?.calls.slice(0, MOST_CALLS) ?? [] as call, index (index)}
          <button
            class="call"
            title={t('code.stepInto')}
            onclick={() => show({ path: [...stop.path, call] })}
          >
            <Icon
              name={call.runs.length > 0 ? 'into' : 'lock'}
            />{#if call.name.startsWith('guard:') && call.result !== undefined}<span
                class="visually-hidden"
              >
                {shortName(call)}
              </span>{call.result}{:else}{shortName(call)}{/if}
          </button>
        {/each}
        <!-- In a loop, the table has the values, and only the line at hand spells them out. -->
        {#if !table || mark?.current || mark?.notes.some(({ kind }) => kind === 'return')}
          {#each mark?.notes ?? [] as note, index (index)}{@render noted(note)}{/each}
        {/if}
        {#if table}
          <TraceRow
            {table}
            line={number}
            run={stop.run}
            choose={(run) => show({ path: stop.path, run })}
            {tokens}
            {t}
          />
        {/if}
      </span>
    </div>
  {/each}
</div>
{#if opened}
  {#await import('./ValueDialog.svelte') then { default: ValueDialog }}
    <ValueDialog {...opened} close={() => (opened = undefined)} {tokens} {t} />
  {/await}
{/if}

<style>
  .listing {
    position: relative;
    flex: 1;
    min-height: 0;
    padding-bottom: 0.3rem;
    font: 0.75rem / 1.42 var(--mono);
    font-variant-ligatures: none;
    overflow: auto;
    outline-offset: -2px;
  }
  .line {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.8em;
    padding: 0 0.4rem 0 2.9em;
    border-left: 3px solid transparent;
    color: var(--soft);
  }
  .ran {
    border-color: var(--lit);
    background: var(--lit-wash);
    color: var(--ink);
  }
  .current {
    box-shadow: inset 0 0 0 1.5px var(--lit);
  }
  .number {
    position: absolute;
    left: 0;
    width: 2.2em;
    color: var(--soft);
    font-size: 0.9em;
    text-align: right;
  }
  code {
    min-height: 1.42em;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  code button {
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-decoration: underline dotted var(--edge);
    cursor: help;
  }
  .ran .k {
    color: var(--keyword);
  }
  .ran .s {
    color: var(--brand);
  }
  .ran :is(.f, .t) {
    color: var(--next);
  }
  .c {
    font-style: italic;
  }
  .values {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 0.9em;
    margin-left: auto;
    color: var(--lit);
    font-size: 0.95em;
  }
  b {
    color: var(--ink);
  }
  .values button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0 0.2em;
    border: 0;
    background: none;
    color: var(--next);
    font-weight: 400;
  }
  .values .call {
    gap: 0.15em;
    text-decoration: underline;
  }
  .values .big {
    font-weight: 700;
  }
</style>
