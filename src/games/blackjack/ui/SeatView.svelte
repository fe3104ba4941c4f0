<script lang="ts">
  import type { Translate } from '../../../site/language/translate.ts';
  import CardRow from '../../cards/ui/CardRow.svelte';
  import type { BlackjackPicture } from '../picture.ts';
  import type { Hand, Table } from '../rules/types.ts';

  interface Props {
    view: Table;
    picture: BlackjackPicture;
    index: number;
    /** The hand in play, when it is this seat's turn. */
    turn?: number;
    t: Translate;
  }

  const { view, picture, index, turn, t }: Props = $props();
  const seat = $derived(view.seats[index]);
  const name = $derived(t(picture.seats[index].name));
  const alone = $derived(view.seats.length === 1);
  const split = $derived(seat.hands.length > 1);
  const marked = $derived(turn !== undefined && !alone);
  const bet = $derived(seat.hands.reduce((sum, hand) => sum + hand.bet, 0) || seat.bet);
  const paid = $derived(seat.hands.reduce((sum, hand) => sum + hand.paid, 0));
  /** One more in the pile each time that the bet doubles. */
  const chips = $derived(Math.min(1 + Math.ceil(Math.log2(bet / view.options.unit)), 5));
</script>

{#snippet result(hand?: Hand)}
  {#if hand?.outcome}
    <span class={['result', { won: hand.paid > 0, lost: hand.paid < 0 }]}>
      {t(`outcome.${hand.outcome}`)}
      {hand.paid === 0
        ? ''
        : t(hand.paid > 0 ? 'seat.gain' : 'seat.loss', { amount: Math.abs(hand.paid) })}
    </span>
  {/if}
{/snippet}

<div
  class={['seat', { alone, split, marked }]}
  role="group"
  aria-label={name}
  aria-current={marked}
>
  <div class="who">
    <b>{marked ? '▸ ' : ''}<bdi>{name}</bdi></b>
    <span>{t('seat.chips', { chips: seat.chips })}</span>
    <span class="stake">
      {t('seat.bet', { bet })}
      <i class={['pile', { taken: paid < 0 }]} style:--chips={chips}></i>
      {#if paid > 0}<i class="pile paid" style:--chips={chips}></i>{/if}
    </span>
    {#if !alone && !split}{@render result(seat.hands[0])}{/if}
  </div>
  <div class="hands">
    {#each seat.hands as hand, number (number)}
      <div
        class={['hand', { playing: split && number === turn }]}
        aria-current={split && number === turn}
      >
        <!-- A result takes the room of the empty places, so that the cards need not overlap. -->
        <CardRow
          row={picture.seats[index].hands[number]}
          slots={split || hand.outcome ? 1 : picture.slots}
          {t}
        />
        {#if alone || split}{@render result(hand)}{/if}
      </div>
    {:else}
      <div class="hand">
        <CardRow slots={picture.slots} {t} />
      </div>
    {/each}
  </div>
</div>

<style>
  .seat {
    display: grid;
    align-content: start;
    gap: 0.15rem;
    padding: 0.25em 0.4em 0.5em;
    border-radius: 0.5rem;
    background: #0002;
  }
  .alone {
    grid-template-columns: var(--name-and-cards);
    align-items: center;
    gap: 0;
    padding-top: 0;
    background: none;
  }
  .marked,
  .playing {
    outline: 2px solid var(--now-fill);
  }
  .marked b {
    color: #ffe08a;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.55em;
    min-width: 0;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .who b {
    flex-basis: 100%;
  }
  .who span:not(.result) {
    color: #cfe6d9;
    font-size: max(var(--least), 0.88em);
  }
  .alone .who {
    flex-direction: var(--name-flow, column);
  }
  .pile {
    display: inline-block;
    width: 1.1em;
    height: calc(var(--chips) * 3px + 3px);
    border-radius: 50% / 3px;
    background: repeating-linear-gradient(#fffefb 0 1px, #d6453a 1px 3px);
    transition: 0.5s;
  }
  .taken {
    opacity: 0;
    transform: translateY(-4rem);
  }
  .paid {
    animation: pay 0.5s;
  }
  @keyframes pay {
    from {
      opacity: 0;
      transform: translateY(-4rem);
    }
  }
  .hands {
    display: flex;
    gap: 0.5rem 0.4rem;
    min-width: 0;
  }
  @media (max-width: 1199px) {
    .split:not(.alone) .hands {
      flex-wrap: wrap;
    }
  }
  .hand {
    display: flex;
    align-items: center;
    gap: 0.1rem 0.4rem;
    min-width: 0;
    border-radius: 0.3rem;
    outline-offset: 2px;
  }
  .split .hand {
    flex-direction: column;
    align-items: stretch;
  }
  .split .result {
    align-self: start;
  }
  .seat:not(.alone, .split):has(.result) .stake {
    display: none;
  }
  .result {
    flex: none;
    padding: 0 0.5em;
    border-radius: 1em;
    background: #e4e6e1;
    color: #1b1f1d;
    font-size: max(var(--least), 0.88em);
    font-weight: 700;
    white-space: nowrap;
  }
  .won {
    background: var(--now-fill);
  }
  .lost {
    background: #8f231c;
    color: #fff;
  }
</style>
