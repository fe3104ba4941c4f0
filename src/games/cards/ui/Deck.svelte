<script lang="ts">
  import type { Translate } from '../../../site/language/translate.ts';
  import type { Shoe } from '../rules/shoe.ts';

  const { shoe, t }: { shoe: Shoe; t: Translate } = $props();
  const left = $derived(shoe.cards.length - shoe.dealt);
  const endless = $derived(shoe.decks === 'endless');
</script>

<div class="deck" role="img" aria-label={endless ? t('card.endless') : t('card.left', { left })}>
  <b>{endless ? '∞' : left}</b>
</div>

<style>
  .deck {
    display: grid;
    place-items: center;
    width: calc(var(--card) * 0.86);
    aspect-ratio: 60 / 84;
    margin: 0 4px 0 0.3rem;
    border: 2px solid #fffefb;
    border-radius: 8% / 6%;
    background: #2c4a78;
    color: #fff;
    font-size: max(var(--least), var(--card) * 0.26);
    box-shadow:
      2px 2px #cfcbc0,
      4px 4px #9d998e;
  }
</style>
