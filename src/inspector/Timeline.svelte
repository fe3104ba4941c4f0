<script lang="ts">
  import Icon from '../site/widgets/Icon.svelte';
  import { atMoveEnd, type Grain } from './cursor.ts';
  import { canGoForward, inMatch } from './session-machine.ts';
  import type { Session } from './session.svelte.ts';

  /** Moves drawn on each side of the current one, however long the game. */
  const WINDOW = 8;
  const KEYS: Record<string, 'back' | 'forward'> = {
    ArrowLeft: 'back',
    PageUp: 'back',
    ArrowRight: 'forward',
    PageDown: 'forward',
  };

  const { session, byLine }: { session: Session; byLine: boolean } = $props();
  const { t, send, cursor, viewer, record } = $derived(session);

  const grains = $derived<Grain[]>(byLine ? ['state', 'move', 'line'] : ['state', 'move']);
  // Later moves would give a prediction away.
  const lastMove = $derived(viewer.gate?.move ?? record.moves.length);
  const moves = $derived(
    Array.from({ length: 2 * WINDOW + 1 }, (_, offset) => cursor.move - WINDOW + offset).filter(
      (move) => move >= 0 && move <= lastMove,
    ),
  );
  const xrayBarred = $derived(
    session.veiled ? 'refused.predictFirst' : inMatch(session.history) ? 'refused.match' : '',
  );
  let list: HTMLElement;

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
    // Fields keep their own arrow keys; a clicker's Page keys work from nearly anywhere.
    const own = event.key.startsWith('Page')
      ? 'dialog, textarea'
      : 'dialog, textarea, input, select';
    if ((event.target as Element).closest(`${own}, [contenteditable]`)) return;
    event.preventDefault();
    send({ type });
  }

  $effect(() => {
    void cursor;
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
  <button aria-disabled={cursor.move === 0} onclick={() => send({ type: 'back' })}>
    <Icon name="back" /><span class="words">{t('timeline.back')}</span>
  </button>
  <button
    class="primary"
    aria-disabled={!canGoForward(viewer)}
    onclick={() => send({ type: 'forward' })}
  >
    <span class="words">{t('timeline.forward')}</span><Icon name="forward" />
  </button>
  <button
    aria-label={t(session.mode === 'playing' ? 'timeline.pause' : 'timeline.play')}
    onclick={() => send({ type: 'togglePlay' })}
  >
    <Icon name={session.mode === 'playing' ? 'pause' : 'play'} />
  </button>
  <select
    aria-label={t('timeline.grain')}
    value={viewer.grain}
    onchange={(event) => send({ type: 'setGrain', grain: event.currentTarget.value as Grain })}
  >
    {#each grains as grain (grain)}<option value={grain}>{t(`timeline.by.${grain}`)}</option>{/each}
  </select>
  <div class="track">
    <ol bind:this={list}>
      {#each moves as move (move)}
        {const current = $derived(move === cursor.move)}
        <li class={{ current, future: move > cursor.move }}>
          <button
            class="plain"
            aria-current={current && 'step'}
            onclick={() => send({ type: 'goTo', at: { move } })}
          >
            {#if move > 0}<small>{move}</small>{session.label(record.moves[move - 1])}{:else}{t(
                'timeline.start',
              )}{/if}
          </button>
          {#if current && (cursor.step > 0 || !atMoveEnd(cursor))}
            <!-- How many states are still to come would hint at the hidden cards. -->
            <span>
              {t('timeline.stepOfMove', { step: cursor.step + 1 })}{atMoveEnd(cursor) ? '' : '…'}
            </span>
          {/if}
        </li>
      {/each}
    </ol>
    {#if lastMove > WINDOW}
      <input
        type="range"
        aria-label={t('timeline.move')}
        max={lastMove}
        value={cursor.move}
        oninput={(event) => send({ type: 'goTo', at: { move: event.currentTarget.valueAsNumber } })}
      />
    {/if}
  </div>
  <button
    class="xray"
    aria-pressed={session.xray}
    aria-disabled={xrayBarred !== ''}
    title={t(xrayBarred || 'timeline.xrayHint')}
    onclick={() => send({ type: 'toggleXray' })}
  >
    <Icon name="eye" />{t('timeline.xray')}
  </button>
</section>

<style>
  .timeline {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.35rem;
    padding: 0.3rem 0.4rem;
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
    flex: 1 1 8rem;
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
    font-size: 0.72rem;
    font-weight: 700;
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
  @media (max-width: 1199px) {
    .track {
      flex-basis: 100%;
      order: -1;
    }
    .timeline > button {
      flex: auto;
      min-height: 2.4rem;
    }
    select {
      min-height: 2.4rem;
    }
  }
  @media (max-width: 860px) {
    .words {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
      overflow: hidden;
    }
  }
</style>
