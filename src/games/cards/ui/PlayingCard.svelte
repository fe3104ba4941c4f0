<script lang="ts" module>
  /** Each suit on a 20 by 20 grid. */
  const SUIT_PATHS: Record<string, string> = {
    S: 'M10 0C7 5 1 7.5 1 12a4.3 4.3 0 0 0 7.8 2.4C8.6 17 7.6 19 6 20h8c-1.6-1-2.6-3-2.8-5.6A4.3 4.3 0 0 0 19 12C19 7.5 13 5 10 0z',
    H: 'M10 19.5C7 14.5.5 11 .5 5.8A4.9 4.9 0 0 1 10 4.2a4.9 4.9 0 0 1 9.5 1.6C19.5 11 13 14.5 10 19.5z',
    D: 'M10 0q3.3 5.5 8 10-4.7 4.5-8 10-3.3-5.5-8-10 4.7-4.5 8-10z',
    C: 'M10 .5a4.5 4.5 0 0 0-3.3 7.6 4.5 4.5 0 1 0 2.2 6.3C8.7 17 7.6 19 6 20h8c-1.6-1-2.7-3-2.9-5.6a4.5 4.5 0 1 0 2.2-6.3A4.5 4.5 0 0 0 10 .5z',
  };
  const CROWNS: Record<string, string> = {
    K: 'M28 44 26 28l7 7 5-11 5 11 7-7-2 16z',
    Q: 'M29 44 26 31l6 5 2-9 4 7 4-7 2 9 6-5-3 13z',
    J: 'M28 44q0-12 10-12l11-7q0 7-4 10 3 3 3 9z',
  };
</script>

<script lang="ts">
  import type { Translate } from '../../../site/language/translate.ts';
  import { FACE_DOWN, type Card } from '../rules/cards.ts';

  interface Props {
    card: Card;
    /** Shown on the card, when it is not what a player would expect. */
    value?: number;
    /** Face down on the table, but seen through by X-ray. */
    xrayed?: boolean;
    t: Translate;
  }

  const { card, value, xrayed = false, t }: Props = $props();
  const rank = $derived(card.slice(0, -1));
  const suit = $derived(card.slice(-1));
  const name = $derived(
    card === FACE_DOWN
      ? t('card.faceDown')
      : t('card.name', { rank, suit: t(`card.suit.${suit}`) }),
  );
</script>

{#key card}
  <svg
    viewBox="0 0 60 84"
    role="img"
    aria-label={value === undefined ? name : t('card.worth', { name, value })}
    class={{ red: 'HD'.includes(suit), xrayed }}
  >
    <rect class="face" x=".5" y=".5" width="59" height="83" rx="5" />
    {#if card === FACE_DOWN}
      <rect x="4" y="4" width="52" height="76" rx="3" fill="#2c4a78" />
      <path class="back" d="M8 8h44v68H8zM30 16l16 26-16 26-16-26zM30 29l8 13-8 13-8-13z" />
    {:else}
      <text x={rank === '10' ? 17 : 13.5} y="21" font-size="21">{rank}</text>
      <path d={SUIT_PATHS[suit]} transform="translate(6.5 25) scale(.7)" />
      {#if CROWNS[rank]}
        <rect x="23" y="21" width="31" height="57" rx="3" fill="#f7ecd0" />
        <path d={CROWNS[rank]} fill="#c8921c" transform="translate(.5 2)" />
        <path d={SUIT_PATHS[suit]} transform="translate(27.5 51) scale(1.1)" />
      {:else}
        <path d={SUIT_PATHS[suit]} transform="translate(21 44) scale(1.65)" />
      {/if}
      {#if value !== undefined}
        <circle cx="17" cy="66" r="15.5" fill="#f6c453" />
        <text x="17" y="73.5" font-size="21" fill="#2b1c00">{value}</text>
      {/if}
    {/if}
  </svg>
{/key}

<style>
  svg {
    display: block;
    width: var(--card);
    border-radius: 8% / 6%;
    box-shadow: -1px 1px 3px #0006;
    fill: #1b1f1d;
    animation: turn 0.28s ease-out;
  }
  .red {
    fill: #b3261e;
  }
  .face {
    fill: #fffefb;
    stroke: #b9b6ab;
  }
  .xrayed .face {
    fill: #dbe8fb;
    stroke: #2c4a78;
    stroke-width: 3;
    stroke-dasharray: 5 3;
  }
  .back {
    fill: none;
    stroke: #a9bfe2;
  }
  text {
    font-weight: 700;
    text-anchor: middle;
  }
  @keyframes turn {
    from {
      transform: rotateY(90deg);
    }
  }
</style>
