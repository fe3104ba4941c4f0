<script lang="ts">
  import type { BoardProps } from '../../site/game-ui.ts';
  import Icon from '../../site/widgets/Icon.svelte';
  import { groupIntoRows } from './appearance.ts';
  import BoardTools from './BoardTools.svelte';
  import { colourOf } from './colours.ts';
  import { feltColour } from './felt-colour.ts';
  import { isDirection } from './keys.ts';
  import { findPart, isComputersTurn, leavesOf, type Picture } from './parts.ts';
  import PartView from './PartView.svelte';
  import { setPictures } from './pictures-context.ts';
  import SeatedTable from './SeatedTable.svelte';
  import { keyedButtonsIn, keyForGame, swipeBetween } from './shortcuts.ts';

  /** A grid with more rows than this leaves a phone no room to scroll in. */
  const FEW_ROWS = 4;

  const given: BoardProps<object, Picture> = $props();
  const { picture, computer, t } = $derived(given);
  /** The computer's moves must not look like ones to press. */
  const board = $derived(isComputersTurn(picture) ? { ...given, legal: [] } : given);

  const lines = $derived(groupIntoRows(picture.parts));
  const rows = $derived(
    leavesOf(picture.parts).reduce(
      (sum, each) => sum + (each.part === 'grid' ? each.cells.length / each.columns : 0),
      0,
    ),
  );

  const seats = $derived(findPart(picture.parts, 'seats'));
  const background = $derived(colourOf(findPart(picture.parts, 'background')?.colour));
  setPictures(() => findPart(picture.parts, 'pictures')?.pictures ?? {});

  /** The player who last asked to see their own table. */
  let shownTo = $state<number>();
  const waitsFor = $derived(picture.onlyFor === shownTo ? undefined : picture.onlyFor);

  // Once the table has been covered, stepping back must not open the last player's again.
  $effect(() => {
    if (waitsFor) shownTo = undefined;
  });

  const keyed = $derived(waitsFor ? [] : keyedButtonsIn(picture.parts));
  let hasTabbed = false;
  let swipeStart: PointerEvent | undefined;

  /** False if no button has that key. */
  function pressKey(key?: string): boolean {
    const button = keyed.find((each) => each.key === key);
    // Keys are pressed fast and late, so one that cannot move is ignored.
    const isBlocked =
      board.legal.length > 0 ? !board.legal.includes(button?.move ?? '') : picture.over;
    if (button && !isBlocked) board.play(button.move);
    return button !== undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    hasTabbed ||= event.key === 'Tab';
    if (keyed.length === 0 || !pressKey(keyForGame(event, hasTabbed))) return;
    // Firefox would still click a button as Space comes up.
    if (event.key === ' ') element.focus({ preventScroll: true });
    // The timeline would step, and the page scroll.
    event.preventDefault();
    event.stopPropagation();
  }

  let element: HTMLElement;
  let hadFocus = false;

  // If the focused control disappears, move the focus to the first one that is left.
  $effect.pre(() => {
    if (picture) hadFocus = element?.contains(document.activeElement) ?? false;
  });
  $effect(() => {
    if (!picture || !hadFocus || element.contains(document.activeElement)) return;
    const controls = element.querySelectorAll<HTMLElement>('button:not([tabindex="-1"]), input');
    ([...controls].find((each) => !each.closest('.grid:not(.playable)')) ?? element).focus();
  });
</script>

<svelte:window onkeydowncapture={onkeydown} onpointerdowncapture={() => (hasTabbed = false)} />

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div
  class={[
    'board',
    { tall: rows > 0 || lines.length > 3, crowded: rows > FEW_ROWS || seats },
    { swiped: keyed.some(({ key }) => isDirection(key)) },
  ]}
  tabindex="-1"
  bind:this={element}
  {@attach feltColour(background)}
  onpointerdown={(event) => (swipeStart = event)}
  onpointerup={(event) => swipeStart && pressKey(swipeBetween(swipeStart, event))}
>
  {#if waitsFor}
    <div class="covered">
      <p><Icon name="lock" /> {t('board.handOver', { player: waitsFor })}</p>
      <button class="once" onclick={() => (shownTo = waitsFor)}>
        {t('board.showMine', { player: waitsFor })}
      </button>
    </div>
  {:else if seats}
    <SeatedTable {seats} {lines} {board} />
  {:else}
    {#each lines as parts, index (index)}
      <PartView part={{ part: 'row', parts }} {board} />
    {/each}
  {/if}
  {#if picture.whyCovered}<p class="covered"><Icon name="lock" /> {t(picture.whyCovered)}</p>{/if}
  {#if computer?.working !== undefined && !computer.failed}
    <p class="thinking" role="status">{t('board.thinking')}</p>
  {/if}
  {#if computer?.failed}<p class="problem" role="alert">{t('board.computerFailed')}</p>{/if}
</div>
<BoardTools {picture} {t} />

<style>
  .board {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    justify-content: center;
    gap: calc(var(--card) * 0.14);
    outline: 0;
    font-size: max(var(--least), var(--card) * 0.22);
  }
  .swiped {
    touch-action: pinch-zoom;
  }
  :global(.table:fullscreen) .board {
    --card: clamp(3rem, min(13vh, 11vw), 9rem);
    --largest-cell: 30vh;
  }
  /* It must not move the table, and a quick move needs no notice. */
  .thinking {
    position: absolute;
    bottom: 0.3rem;
    left: 0.5rem;
    margin: 0;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--surface);
    color: var(--ink);
    font-size: var(--least);
    animation: appear 0s 0.9s backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
  .covered {
    margin: 1rem;
    text-align: center;
  }
</style>
