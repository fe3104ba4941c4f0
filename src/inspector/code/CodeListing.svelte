<script lang="ts">
  import type { Listing } from '../../engine/code.ts';
  import type { Frame } from '../../engine/tracer.ts';
  import type { Stop } from '../../engine/viewer/lines.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import type { Tokens } from '../panel.ts';
  import Value from '../Value.svelte';
  import { lineHtml } from './line-html.ts';
  import { marksOf, shortName } from './listing-lines.ts';
  import { tablesOf } from './trace-table.ts';
  import TraceRow from './TraceRow.svelte';

  interface Props {
    listing: Listing;
    stop: Stop;
    spoken: string[];
    stepInto: (call: Frame) => void;
    showRun: (run: number) => void;
    explain: (syntax: string) => void;
    tokens?: Tokens;
    t: Translate;
  }

  /** A line of a student's may make hundreds. */
  const MOST_CALLS = 12;

  const { listing, stop, spoken, stepInto, showRun, explain, tokens, t }: Props = $props();

  const frame = $derived(stop.path[stop.path.length - 1]);
  const lines = $derived(listing.text.split('\n'));
  const marks = $derived(marksOf(frame, stop));
  const tables = $derived(tablesOf(frame));
  /** The lines that a lesson speaks of. The rule's own name is not one. */
  const spokenRows = $derived(
    lines.flatMap((line, row) =>
      row > 0 && spoken.some((words) => ` ${line.replace(/[(),;]/g, ' ')} `.includes(` ${words} `))
        ? [row]
        : [],
    ),
  );
  let opened = $state.raw<{ name: string; value: object }>();
  let box: HTMLElement;

  /** Too large to be written out whole beside a line. */
  const isBig = (value: unknown): value is object =>
    typeof value === 'object' &&
    value !== null &&
    (!Array.isArray(value) || value.length > 8 || value.some(isBig));

  function onclick({ target }: MouseEvent): void {
    const { call, syntax } = (target as HTMLElement).dataset;
    const line = (target as HTMLElement).closest<HTMLElement>('.line')?.dataset.line;
    const called = call && marks.get(Number(line))?.calls[Number(call)];
    if (called) stepInto(called);
    if (syntax) explain(syntax);
  }

  /** The row to keep in view: the one at hand, else one that is spoken of, else the last that ran. */
  const rowInView = $derived.by(() => {
    const ran = (frame.runs[stop.run ?? frame.runs.length - 1]?.lastLine ?? 0) - listing.line;
    return stop.run === undefined ? (spokenRows.at(-1) ?? ran) : ran;
  });

  $effect(() => {
    const row = box.children[Math.min(Math.max(rowInView, 0) + 1, lines.length - 1)] as HTMLElement;
    // By then the frame is being laid out anyway.
    const request = requestAnimationFrame(() => {
      box.scrollTop = row.offsetTop + row.offsetHeight - box.clientHeight;
    });
    return () => cancelAnimationFrame(request);
  });
</script>

{#snippet shown(name: string, value: unknown)}
  {#if isBig(value)}
    <button
      class="big"
      aria-haspopup="dialog"
      aria-label={t('code.open', { name })}
      onclick={() => (opened = { name, value })}
    >
      <Value {value} {tokens} />
    </button>
  {:else}
    <b><Value {value} {tokens} /></b>
  {/if}
{/snippet}

<div class="room">
  <!-- It scrolls, so the keyboard must reach it. The presses that it hears are those of its buttons. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <div
    class="listing"
    bind:this={box}
    tabindex="0"
    role="group"
    aria-label={listing.file}
    {onclick}
  >
    {#each lines, row (row)}
      {const number = $derived(listing.line + row)}
      {const mark = $derived(marks.get(number))}
      {const calls = $derived(mark?.calls.slice(0, MOST_CALLS) ?? [])}
      {const { html, linked } = $derived(lineHtml(listing, row, calls.map(shortName)))}
      {const table = $derived(tables.find(({ first, last }) => first <= number && number <= last))}
      <div
        class={['line', { ran: mark, current: mark?.current, spoken: spokenRows.includes(row) }]}
        data-line={number}
      >
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- lineHtml escapes the code -->
        <code>{@html html}</code>
        {#each listing.params ?? [] as [name, line], index (index)}
          {#if line === number && index in frame.args}<span class="note">
              {@render shown(name, frame.args[index])}
            </span>{/if}
        {/each}
        {#if mark}
          {#if !frame.name.startsWith('state:')}<span class="visually-hidden">
              {t('code.ran')}
            </span>{/if}
          {#each calls as call, index (index)}
            {#if !linked.includes(index)}
              <button class="call note" data-call={index}>↳ {shortName(call)}</button>
            {/if}
            {#if call.name.startsWith('guard:') && call.result !== undefined}<span class="note">
                → <b>{call.result}</b>
              </span>{/if}
          {/each}
          <!-- In a loop the table has the values, and only the line at hand spells them out. -->
          {#each table && !mark.current ? [] : mark.notes as note, index (index)}
            <span class="note">
              {#if note.kind === 'set'}
                {mark.notes.length > 1 ? note.name : ''} =
              {:else if note.kind === 'compare'}
                <Value value={note.left} {tokens} />
                {note.operator}
                <Value value={note.right} {tokens} /> →
              {:else}
                →
              {/if}
              {@render shown(note.kind === 'set' ? note.name : shortName(frame), note.value)}
            </span>
          {/each}
        {/if}
        {#if table}<TraceRow
            {table}
            line={number}
            run={stop.run}
            choose={showRun}
            {tokens}
            {t}
          />{/if}
      </div>
    {/each}
  </div>
</div>
{#if opened}
  {#await import('./ValueDialog.svelte') then { default: ValueDialog }}
    <ValueDialog {...opened} close={() => (opened = undefined)} {tokens} {t} />
  {/await}
{/if}

<style>
  .room {
    --row: 1.3125rem;
    position: relative;
    flex: 1;
    min-height: calc(3 * var(--row));
  }
  /* A whole number of rows high, and it comes to rest on a row, so that none is cut in half. */
  .listing {
    position: absolute;
    width: 100%;
    height: 100%;
    height: round(down, 100%, var(--row));
    font: 1em / var(--row) var(--mono);
    font-variant-ligatures: none;
    overflow: hidden auto;
    outline-offset: -2px;
    scroll-snap-type: y proximity;
  }
  .line {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    column-gap: 0.8em;
    padding: 0 0.3rem 0 2.6em;
    color: var(--soft);
    scroll-snap-align: start;
  }
  .line::before {
    content: attr(data-line) / '';
    position: absolute;
    left: 0;
    width: 2.05em;
    color: var(--soft);
    text-align: right;
    letter-spacing: -0.06em;
  }
  .ran {
    background: var(--lit-wash);
    box-shadow: inset 3px 0 var(--lit);
    color: var(--ink);
  }
  .spoken {
    background: var(--spoken);
    box-shadow: inset 5px 0 var(--lit);
    color: var(--ink);
  }
  .current {
    box-shadow: inset 0 0 0 2px var(--lit);
  }
  code {
    min-height: var(--row);
    margin-right: auto;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .line :global(button:not(.cell)) {
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    font: inherit;
    vertical-align: top;
  }
  code :global([data-syntax]) {
    color: inherit;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    cursor: help;
  }
  .ran :global(.k) {
    color: var(--keyword);
  }
  .ran :global(.s) {
    color: var(--brand);
  }
  code :global(.c) {
    font-style: italic;
  }
  .line button.big:not(.cell) {
    padding: 0 0.2em;
    border-radius: 0.3em;
    background: var(--next-wash);
    color: var(--next);
  }
  .line :global(.call) {
    color: var(--next);
    text-decoration-line: underline;
  }
  .note {
    color: var(--lit);
  }
  b {
    color: var(--ink);
  }
</style>
