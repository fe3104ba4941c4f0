<script lang="ts">
  import { onMount } from 'svelte';
  import { formatClock } from '../../../core/clock.ts';
  import type { BoardProps } from '../../../site/game-ui.ts';
  import type { Reasoning } from '../computer.ts';
  import { readSetup, writeSetup } from '../notation.ts';
  import type { BanqiPicture } from '../picture.ts';
  import type { Banqi } from '../rules/types.ts';
  import Pieces from './Pieces.svelte';
  import PlayerPanel from './PlayerPanel.svelte';
  import { pieceStyle } from './piece-style.svelte.ts';

  const props: BoardProps<Banqi, BanqiPicture, Reasoning> = $props();
  const { view, picture, play, computer, host, t } = $derived(props);
  const { quiet, repeats, clock } = $derived(view.options);
  const used = $derived((host?.settings.used ?? '0,0').split(',').map(Number));

  /** The position at which "Really resign?" was asked. Any move cancels the question. */
  let resigningAt = $state.raw<Banqi>();
  const resigning = $derived(resigningAt === view);
  const resignLabel = $derived(resigning ? 'board.sure' : 'move.resign');
  let counting = $state(false);

  const timeOf = (player: number): string =>
    formatClock(clock === 'none' ? used[player] : clock * 60 - used[player]);

  /** The other player moves first, on a new shuffle. */
  function rematch(): void {
    const setup = readSetup(host?.settings ?? {});
    const computer = setup.computer.map((player) => 3 - player).sort();
    const hidden = setup.turn ? setup.hidden : [];
    host?.begin(
      writeSetup({ ...setup, names: setup.names.toReversed(), computer, hidden, used: [0, 0] }),
    );
  }

  function resign(): void {
    if (resigning) play('resign');
    else resigningAt = view;
  }

  function toggleHint(): void {
    props.catchUp();
    computer?.advise(computer.advising ? undefined : 'once');
  }

  onMount(pieceStyle.restore);
</script>

<div class={['banqi tall', { counting }]}>
  <div class="board"><Pieces {...props} /></div>
  {#each [0, 1] as player (player)}<PlayerPanel
      {picture}
      {player}
      time={host && timeOf(player)}
      {t}
    />{/each}
  <div class="tools">
    {#if !view.result}
      <span>
        {t('board.quiet', { count: Math.max(0, view.seen.length - 1), quiet })}
        {repeats === 3 && picture.timesSeen === 2 ? t('board.seenTwice') : ''}
      </span>
    {:else if host}
      <b>{t('board.took', { time: formatClock(used[0] + used[1]) })}</b>
    {/if}
    {#if computer && (computer.advising || view.computer.length > 0)}
      {#await import('./ComputerStatus.svelte') then { default: ComputerStatus }}<ComputerStatus
          {view}
          {computer}
          inMatch={host?.inMatch}
          {t}
        />{/await}
    {/if}
    {#if host && computer?.mayAdvise && !view.result && !picture.computersTurn}
      <button aria-pressed={computer.advising} onclick={toggleHint}>{t('think.ask')}</button>
    {/if}
    <button class="count" aria-pressed={counting} onclick={() => (counting = !counting)}>
      {t('board.count')}
    </button>
    <button aria-pressed={pieceStyle.letters} onclick={pieceStyle.toggle}>
      {t('board.letters')}
    </button>
    {#if host}
      <button disabled={picture.computersTurn} onclick={view.result ? rematch : resign}>
        {t(view.result ? 'board.rematch' : resignLabel)}
      </button>
    {/if}
  </div>
</div>

<style>
  /* Narrow: the players above the board, their counts folded away. */
  .banqi {
    /* What stands beside the squares, and above and below them. */
    --beside: 1.2rem;
    --around: 6.4rem;
    --square: min(var(--card) * 1.05, (100cqw - var(--beside)) / 8, (100cqh - var(--around)) / 4);
    --tally: none;
    display: grid;
    flex: 1;
    grid-template: '. .' auto 'board board' auto 'tools tools' auto / 1fr 1fr;
    align-content: space-evenly;
    gap: 0.25rem 0.4rem;
    font-size: max(var(--least), var(--card) * 0.17);
  }
  .counting {
    --tally: flex;
  }
  .board {
    grid-area: board;
    display: grid;
    place-content: center;
  }
  .tools {
    grid-area: tools;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25rem 0.4rem;
  }
  button {
    min-height: 1.5rem;
    padding: 0 0.5em;
  }
  @container felt (min-aspect-ratio: 1.9) and (min-width: 25rem) {
    .banqi {
      --beside: 9.5rem;
      --around: 2.8rem;
      grid-template: 'board .' auto 'board .' auto 'board tools' auto / auto minmax(0, 1fr);
    }
  }
  @container felt (min-width: 42rem) {
    .banqi {
      --beside: 19rem;
      --around: 4.6rem;
      --tally: flex;
      grid-template: '. board .' auto 'tools tools tools' auto / minmax(0, 1fr) auto minmax(0, 1fr);
    }
    .count {
      display: none;
    }
  }
  @media (max-width: 759px) and (orientation: portrait) {
    .banqi {
      --square: min(var(--card) * 0.85, (100cqw - var(--beside)) / 8);
      grid-template: '. .' auto 'board board' auto 'tools tools' auto / 1fr 1fr;
      gap: 0.15rem 0.4rem;
    }
    :global(:is(.stage:not(.showcase), .game-room)) .banqi {
      --square: min(var(--card) * 1.02, (100cqw - 8.5rem) / 4);
      --tally: flex;
      grid-template: 'board .' 1fr 'board .' 1fr 'board tools' auto / auto minmax(0, 1fr);
      gap: 0.25rem 0.4rem;
    }
    :global(:is(.stage:not(.showcase), .game-room)) .count {
      display: none;
    }
  }
</style>
