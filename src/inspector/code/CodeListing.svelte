<script lang="ts">
  import { tick } from 'svelte';
  import type { Listing } from '../../engine/code.ts';
  import type { Frame } from '../../engine/tracer.ts';
  import type { Stop } from '../../engine/viewer/lines.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import type { Tokens } from '../panel.ts';
  import './listing.css';
  import { marksOf } from './listing-lines.ts';
  import { rowsHtml, type BigValue } from './rows-html.ts';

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

  const { listing, stop, spoken, stepInto, showRun, explain, tokens, t }: Props = $props();

  const frame = $derived(stop.path[stop.path.length - 1]);
  const lines = $derived(listing.text.split('\n'));
  const marks = $derived(marksOf(frame, stop));
  /** The lines that a lesson speaks of. The rule's own name is not one. */
  const spokenRows = $derived(
    lines.flatMap((line, row) =>
      row > 0 && spoken.some((words) => ` ${line.replace(/[(),;]/g, ' ')} `.includes(` ${words} `))
        ? [row]
        : [],
    ),
  );
  const { rows, bigs } = $derived(
    rowsHtml({ listing, frame, marks, run: stop.run, spokenRows, tokens, t }),
  );
  let opened = $state.raw<BigValue>();
  let box: HTMLElement;

  async function onclick({ target }: MouseEvent): Promise<void> {
    const button = (target as HTMLElement).closest('button');
    if (!button) return;
    const { call, syntax, big, run } = button.dataset;
    const line = Number(button.closest<HTMLElement>('.line')?.dataset.line);
    const called = call && marks.get(line)?.calls[Number(call)];
    if (called) stepInto(called);
    if (syntax) explain(syntax);
    if (big) opened = bigs[Number(big)];
    if (run) showRun(Number(run));
    // The keyboard keeps its place when the button's row is written anew.
    await tick();
    if (!button.isConnected)
      (box?.querySelector<HTMLElement>(`[data-run="${run}"]`) ?? box)?.focus();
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

<div class="listing-room">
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
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- rowsHtml escapes the text -->
    {#each rows as html, row (row)}{@html html}{/each}
  </div>
</div>
{#if opened}
  {#await import('./ValueDialog.svelte') then { default: ValueDialog }}
    <ValueDialog {...opened} close={() => (opened = undefined)} {tokens} {t} />
  {/await}
{/if}
