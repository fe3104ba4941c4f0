<script lang="ts">
  import { onMount } from 'svelte';
  import * as z from 'zod/mini';
  import type { StepSize } from '../engine/play/cursor.ts';
  import { readItem, writeItem } from '../storage/storage.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import type { PanelProps } from './panel.ts';

  /** A game with more moves than this gets a slider. */
  const FEW_MOVES = 8;
  const KEYS: Record<string, 'back' | 'forward'> = {
    ArrowLeft: 'back',
    PageUp: 'back',
    ArrowRight: 'forward',
    PageDown: 'forward',
  };

  const { scene, send, t, byLine }: PanelProps & { byLine: boolean } = $props();
  const timeline = $derived(scene.timeline);
  const { move, lastMove, nearby, pace, stepSize } = $derived(timeline);

  const stepSizes = $derived<StepSize[]>(byLine ? ['state', 'move', 'line'] : ['state', 'move']);
  const whyNoXray = $derived.by(() => {
    if (scene.next === 'awaitingPrediction') return 'refused.predictFirst';
    return scene.turn.inMatch ? 'refused.match' : '';
  });
  let list: HTMLElement;

  function setStepSize(size: StepSize): void {
    send({ type: 'setStepSize', stepSize: size });
    writeItem('steps', { v: 1, grain: size });
  }

  onMount(() => {
    const stored = readItem('steps', z.object({ grain: z.enum(stepSizes) }));
    if (stored) send({ type: 'restoreStepSize', stepSize: stored.grain });
  });

  /** When the last step by key was on the screen. */
  let drawnAt = 0;

  function onkeydown(event: KeyboardEvent): void {
    const type = KEYS[event.key];
    if (
      !type ||
      event.defaultPrevented ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey
    )
      return;
    // Form fields keep the arrow keys, and a lesson's text keeps Page Up and Page Down. Elsewhere
    // the Page keys step, because presentation remotes send them.
    const keepsKey = event.key.startsWith('Page')
      ? 'dialog, textarea, article'
      : 'dialog, textarea, input, select';
    if ((event.target as Element).closest(`${keepsKey}, [contenteditable]`)) return;
    event.preventDefault();
    // A held key repeats faster than a slow machine draws, so a repeat waits for the last step.
    if (event.repeat && event.timeStamp < drawnAt) return;
    drawnAt = Infinity;
    send({ type });
    requestAnimationFrame(() => setTimeout(() => (drawnAt = performance.now())));
  }

  $effect(() => {
    // Depend on `move` alone: only a new move scrolls the list, and measuring it is slow.
    void move;
    const frame = requestAnimationFrame(() => {
      const current = list.querySelector<HTMLElement>('.current');
      if (current)
        list.scrollLeft = current.offsetLeft + (current.offsetWidth - list.clientWidth) / 2;
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:window {onkeydown} />

<section class="timeline" aria-label={t('panel.timeline')}>
  <button aria-disabled={move === 0} onclick={() => send({ type: 'back' })}>
    <Icon name="back" /><span class="words">{t('timeline.back')}</span>
  </button>
  <button
    class="primary"
    aria-disabled={!timeline.canGoForward}
    onclick={() => send({ type: 'forward' })}
  >
    <span class="words">{t('timeline.forward')}</span><Icon name="forward" />
  </button>
  <button
    aria-label={t(pace === 'playing' ? 'timeline.pause' : 'timeline.play')}
    onclick={() => send({ type: 'togglePlay' })}
  >
    <Icon name={pace === 'playing' ? 'pause' : 'play'} />
  </button>
  <select
    aria-label={t('timeline.stepSize')}
    {@attach (select) => {
      select.value = stepSize;
    }}
    onchange={(event) => setStepSize(event.currentTarget.value as StepSize)}
  >
    {#each stepSizes as size (size)}<option value={size}>
        {t(`timeline.by.${size}`)}
      </option>{/each}
  </select>
  <div class="track">
    <ol bind:this={list}>
      {#each nearby as { move: each, label } (each)}
        {const current = $derived(each === move)}
        <li class={{ current, future: each > move }}>
          <button
            class="plain"
            aria-current={current && 'step'}
            onclick={() => send({ type: 'goTo', at: { move: each } })}
          >
            {#if label}<small>{each}</small>{t(label)}{:else}{t('timeline.start')}{/if}
          </button>
          {#if current && (timeline.step > 1 || timeline.passing)}
            <!-- How many states are still to come would hint at the hidden cards. -->
            <span>
              {t('timeline.stepOfMove', { step: timeline.step })}{timeline.passing ? '…' : ''}
            </span>
          {/if}
        </li>
      {/each}
    </ol>
    {#if lastMove > FEW_MOVES}
      <input
        type="range"
        aria-label={t('timeline.move')}
        max={lastMove}
        value={move}
        oninput={(event) => send({ type: 'goTo', at: { move: event.currentTarget.valueAsNumber } })}
      />
    {/if}
  </div>
  <button
    class="xray"
    aria-pressed={timeline.xray}
    aria-disabled={whyNoXray !== ''}
    title={t(whyNoXray || 'timeline.xrayHint')}
    onclick={() => send({ type: 'toggleXray' })}
  >
    <Icon name="eye" /><span class="words">{t('timeline.xray')}</span>
  </button>
</section>

<style>
  .timeline {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem 0.3rem;
    container-type: inline-size;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    white-space: nowrap;
  }
  select {
    padding-inline: 0.3rem;
  }
  .track {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
  }
  input {
    width: min(8rem, 30%);
  }
  ol {
    position: relative;
    display: flex;
    flex: 1;
    gap: 0.2rem;
    margin: 0;
    padding: 2px;
    list-style: none;
    overflow-x: auto;
    scrollbar-width: none;
  }
  li {
    display: flex;
    align-items: center;
    border: 1px solid transparent;
    border-radius: 1rem;
    background: var(--sunken);
  }
  li button {
    min-height: 1.5rem;
    padding: 0 0.55rem;
    border-radius: inherit;
    font-weight: 500;
  }
  li span {
    margin: 0 0.55rem 0 0;
    padding-left: 0.4rem;
    border-left: 1px solid;
    font-size: var(--least);
    font-weight: 700;
    /* A count that keeps its width does not push the later moves along. */
    font-variant-numeric: tabular-nums;
  }
  .future {
    border: 1px dashed var(--edge);
    background: none;
    color: var(--soft);
  }
  .current {
    border-color: var(--now);
    background: var(--now-fill);
    color: #2b1c00;
  }
  @container (max-width: 26rem) {
    button {
      min-height: 2.4rem;
    }
    li:not(.current),
    li span,
    input {
      display: none;
    }
  }
  @container (max-width: 46rem) {
    .words {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
      overflow: hidden;
    }
  }
</style>
