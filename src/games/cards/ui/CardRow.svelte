<script lang="ts">
  import type { Translate } from '../../../site/language/translate.ts';
  import { cardValue, FACE_DOWN, rankOf, type Card, type Values } from '../rules/cards.ts';
  import PlayingCard from './PlayingCard.svelte';

  interface Props {
    cards: Card[];
    values: Values;
    /** Adds up the cards that can be seen. */
    totalOf: (cards: Card[]) => number;
    /** How many of the first cards lie face down. */
    faceDown?: number;
    /** How many places to mark out on the felt. */
    slots?: number;
    t: Translate;
  }

  const { cards, values, totalOf, faceDown = 0, slots = 1, t }: Props = $props();
  const seen = $derived(cards.filter((card) => card !== FACE_DOWN));
  const unusualValue = (card: Card): number | undefined =>
    values === 'pips' && /[AJQK]/.test(rankOf(card)) ? cardValue(card, values) : undefined;
</script>

<div class="cards">
  {#each cards as card, index (index)}
    <span class="place dealt">
      <PlayingCard
        {card}
        value={unusualValue(card)}
        xrayed={index < faceDown && card !== FACE_DOWN}
        {t}
      />
    </span>
  {/each}
  {#each { length: Math.max(0, slots - cards.length) }, index (index)}
    <span class="place"><span class="slot"></span></span>
  {/each}
  {#if cards.length > 0}
    <span class="total">
      <span class="visually-hidden">{t('card.total')}</span>
      {[
        ...(seen.length > 0 ? [totalOf(seen)] : []),
        ...(seen.length < cards.length ? ['?'] : []),
      ].join('+')}
    </span>
  {/if}
</div>

<style>
  .cards {
    display: flex;
    align-items: center;
    min-width: 0;
    /* Cards overlap as room runs short; the last one needs the width that the others gave up. */
    --least: calc(var(--card) * 0.3);
  }
  .place {
    flex: 0 1 calc(var(--card) * 1.08);
    width: calc(var(--card) * 1.08);
    min-width: var(--least);
  }
  .place:nth-last-child(1 of .place) {
    flex-shrink: 0;
  }
  .dealt {
    position: relative;
    animation: deal 0.28s ease-out;
  }
  .slot {
    display: block;
    width: var(--card);
    aspect-ratio: 60 / 84;
    border: 1.5px dashed #fff5;
    border-radius: 8% / 6%;
  }
  .total {
    position: relative;
    flex: none;
    min-width: 1.9em;
    margin-left: 0.1em;
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: #0b2b21;
    font-size: max(0.8rem, var(--card) * 0.3);
    font-weight: 700;
    text-align: center;
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translate(2.5rem, -1.5rem) rotate(12deg);
    }
  }
</style>
