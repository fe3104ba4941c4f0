<script lang="ts">
  import type { BoardProps } from '../../../site/game-ui.ts';
  import MoveBar from '../../../site/MoveBar.svelte';
  import CardRow from '../../cards/ui/CardRow.svelte';
  import Deck from '../../cards/ui/Deck.svelte';
  import type { Coaching } from '../computer.ts';
  import type { BlackjackPicture } from '../picture.ts';
  import type { Table } from '../rules/types.ts';
  import BetField from './BetField.svelte';
  import ChipRack from './ChipRack.svelte';
  import SeatView from './SeatView.svelte';

  const props: BoardProps<Table, BlackjackPicture, Coaching> = $props();
  const { view, picture, state: phase, whyNot, play, label, computer, t } = $derived(props);

  const MOVES_BETWEEN_HANDS: Record<string, string[]> = {
    betting: ['deal'],
    roundOver: ['next'],
    gameOver: ['restart'],
  };
  const moves = $derived(MOVES_BETWEEN_HANDS[phase] ?? picture.choices);
  const inTurn = $derived(
    ['betting', 'checking', 'playing', 'handDone'].includes(phase) ? view.turn : undefined,
  );
  const mayCoach = $derived(props.host !== undefined && computer?.mayAdvise);
  let betField = $state<{ commit(...then: string[]): void }>();

  /** A bet still being typed counts, and a bad one stops the deal. */
  function playTyped(move: string): undefined {
    if (move === 'deal' && betField) betField.commit(move);
    else play(move);
  }
</script>

{#if phase === 'gameOver'}
  {#await import('./Standings.svelte') then { default: Standings }}<Standings
      {view}
      {picture}
      {t}
    />{/await}
{:else}
  <div
    class={[
      'table',
      `seats-${view.seats.length}`,
      { tall: view.seats.length > 1, crowded: view.seats.length > 2 },
    ]}
  >
    {#if phase === 'betting'}
      <ChipRack {view} {play} {t} />
    {:else}
      <div class="dealer" role="group" aria-label={t('seat.dealer')}>
        <b>{t('seat.dealer')}</b>
        <CardRow row={picture.dealer} slots={picture.slots} {t} />
        <Deck shoe={view.shoe} {t} />
      </div>
    {/if}
    <div class="seats">
      {#each view.seats, index (index)}
        <SeatView
          {view}
          {picture}
          {index}
          turn={inTurn?.seat === index ? inTurn.hand : undefined}
          {t}
        />
      {/each}
    </div>
  </div>
{/if}
{#if computer?.failed}
  <p class="problem" role="alert">{t('play.notLoaded')}</p>
{:else if computer?.advising}
  {#await import('./Coach.svelte') then { default: Coach }}
    <Coach advice={computer.advice?.advice} legal={props.legal} {label} {t} />
  {/await}
{/if}
<MoveBar {moves} {whyNot} play={playTyped} {label}>
  {#if mayCoach && phase !== 'betting'}<button
      class="coach"
      aria-pressed={computer?.advising}
      onclick={() => computer?.advise(computer.advising ? undefined : 'always')}
    >
      {t('coach.name')}
    </button>{/if}
  {#if phase === 'betting'}<BetField bind:this={betField} {...props} />{/if}
</MoveBar>

<style>
  .table {
    --name-and-cards: 7em minmax(0, 1fr);
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
    gap: 0.25rem;
    margin-bottom: 0.35rem;
    font-size: max(var(--least), var(--card) * 0.19);
  }
  .coach {
    min-height: 1.5rem;
    padding: 0 0.5em;
    font-size: max(var(--least), 0.85em);
    order: 1;
  }
  @container felt (min-width: 32rem) {
    .coach {
      position: absolute;
      top: 0.4rem;
      left: 0.4rem;
    }
  }
  .dealer {
    display: grid;
    grid-template-columns: var(--name-and-cards) auto;
    align-items: center;
    width: min(100%, 7em + var(--card) * 8);
    margin: 0 auto;
    padding: 0 0.4em;
  }
  .seats {
    --below-deck: calc(var(--card) * -1.5);
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .seats-1 .seats {
    width: min(100%, 7em + var(--card) * 8);
    margin: 0 auto;
  }
  @media (min-width: 1200px) {
    .crowded .seats {
      font-size: max(var(--least), 0.92em);
    }
    .crowded .seats :global(.split) {
      --card: 2.35rem;
    }
  }
  /* With little height, a bet lies on its cards, until the hand has a result. */
  @container felt (max-height: 19rem) {
    .crowded > * {
      --card: 2.35rem;
    }
    .crowded :global(.seat) {
      position: relative;
    }
    .crowded :global(.stake) {
      position: absolute;
      bottom: -0.1em;
      left: 0.5em;
      z-index: 1;
      padding: 0 0.4em;
      border-radius: 1em;
      background: #0b2b21;
      white-space: nowrap;
    }
    .crowded :global(.seat:has(.result) .stake) {
      display: none;
    }
  }
  @container felt (max-width: 26rem) and (min-height: 22rem) {
    .table {
      --name-and-cards: minmax(0, 1fr);
      --name-flow: row;
    }
    .dealer b {
      grid-column: 1 / -1;
    }
  }
  @media (max-width: 759px) {
    /* With the screen to itself, names go above the cards to give them the width. */
    :global(.folded) .table {
      --name-and-cards: minmax(0, 1fr);
      --name-flow: row;
    }
    :global(.folded) .dealer b {
      grid-column: 1 / -1;
    }
    .crowded .seats {
      grid-auto-flow: row;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .crowded > * {
      --card: 2.35rem;
    }
  }
</style>
