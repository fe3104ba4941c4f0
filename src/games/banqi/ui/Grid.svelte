<script lang="ts">
  import type { Snippet } from 'svelte';
  import { FILES, SQUARES } from '../rules/squares.ts';
  import type { Square } from '../rules/types.ts';
  import { shifted, spotOf } from './layout.ts';

  interface Props {
    label: string;
    /** Lets the board turn upright on a phone, where the game has the screen to itself. */
    mayStand?: boolean;
    nameOf: (square: Square) => string;
    press: (square: Square) => void;
    cancel?: () => void;
    children: Snippet<[Square]>;
  }

  const { label, mayStand = false, nameOf, press, cancel, children }: Props = $props();
  const buttons: Record<Square, HTMLElement> = $state({});
  /** The one square that the Tab key stops at. */
  let focused = $state('a1');

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') cancel?.();
    const [right, down] =
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ??
      [];
    if (right === undefined || event.altKey) return;
    event.preventDefault();
    const upright = buttons.a1.offsetTop > buttons.a2.offsetTop;
    const [across, along] = upright ? [right, -down] : [down, right];
    buttons[shifted(focused, across, along)]?.focus();
  }
</script>

<div class={['grid', { mayStand }]} role="group" aria-label={label}>
  {#each FILES as file, column (file)}<i
      aria-hidden="true"
      style:--column={column}
      style:--row={-1}
    >
      {file}
    </i>{/each}
  {#each { length: 8 }, row (row)}<i aria-hidden="true" style:--column={-1} style:--row={row}>
      {row + 1}
    </i>{/each}
  {#each SQUARES as square (square)}
    <button
      bind:this={buttons[square]}
      style:--column={spotOf(square).column}
      style:--row={spotOf(square).row}
      data-square={square}
      aria-label={nameOf(square)}
      tabindex={square === focused ? 0 : -1}
      onfocus={() => (focused = square)}
      onclick={() => press(square)}
      {onkeydown}
    >
      {@render children(square)}
    </button>
  {/each}
</div>

<style>
  .grid {
    --focus: #0b4fb3;
    /* Which way a piece slides on screen as its row and column grow. */
    --x-by-row: 1;
    --x-by-column: 0;
    --y-by-row: 0;
    --y-by-column: 1;
    display: inline-grid;
    grid-template: 0.85rem repeat(4, var(--square)) / 0.85rem repeat(8, var(--square));
    padding: 0 0.3rem 0.3rem 0;
    border-radius: 0.45rem;
    background: #d9b679;
    box-shadow: 0 2px 6px #0006;
  }
  .grid > * {
    grid-area: calc(var(--column) + 2) / calc(var(--row) + 2);
  }
  i {
    place-self: center;
    color: #46300f;
    font-size: var(--least);
    font-style: normal;
    font-weight: 650;
    line-height: 1;
  }
  button {
    position: relative;
    min-height: 0;
    padding: 0;
    border: 0.5px solid #9c773c;
    border-radius: 0;
    background: #efd6a4;
    font-size: calc(var(--square) * 0.53);
  }
  button:focus-visible {
    z-index: 2;
    outline-width: 3px;
    outline-offset: -2px;
  }
  @media (max-width: 759px) and (orientation: portrait) {
    :global(:is(.stage:not(.showcase), .game-room)) .mayStand {
      --x-by-row: 0;
      --x-by-column: 1;
      --y-by-row: -1;
      --y-by-column: 0;
      grid-template: repeat(8, var(--square)) 0.85rem / 0.85rem repeat(4, var(--square));
      padding: 0.3rem 0.3rem 0 0;
    }
    :global(:is(.stage:not(.showcase), .game-room)) .mayStand > * {
      grid-area: calc(8 - var(--row)) / calc(var(--column) + 2);
    }
  }
</style>
