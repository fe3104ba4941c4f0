<script lang="ts">
  import type { Message } from '../../../core/message.ts';
  import type { SettingsProps } from '../../../site/game-ui.ts';
  import { cardLabel, readStack } from '../notation.ts';
  import { RANKS, SUITS } from '../rules/cards.ts';

  /** `whoGets` names the one to whom a place in the stack is dealt. */
  const {
    settings,
    change,
    t,
    whoGets,
  }: Omit<SettingsProps, 'keys'> & { whoGets: (place: number) => string } = $props();
  const stack = $derived(readStack(settings.cards));
  let suit = $state('');
  let fault = $state<Message>();

  function restack(cards: string[]): void {
    fault = change({ ...settings, cards: cards.join(',') });
  }
</script>

<fieldset>
  <legend>{t('stack.title')}</legend>
  <ol>
    {#each stack as card, place (place)}
      <li>
        <button
          aria-label={t('stack.remove', { card: cardLabel(card), who: whoGets(place) })}
          onclick={() => restack(stack.filter((_, other) => other !== place))}
        >
          {cardLabel(card)}
        </button>
        {whoGets(place)}
      </li>
    {/each}
    <li><span class="slot"></span>{whoGets(stack.length)}</li>
  </ol>
  <div class="ranks">
    {#each RANKS as rank (rank)}
      <button
        aria-label={t('stack.add', { card: cardLabel(rank + suit) })}
        onclick={() => restack([...stack, rank + suit])}
      >
        {rank}
      </button>
    {/each}
  </div>
  <div class="row">
    <select aria-label={t('stack.suit')} bind:value={suit}>
      <option value="">{t('stack.anySuit')}</option>
      {#each SUITS as each (each)}<option value={each}>
          {cardLabel(each)}
          {t(`card.suit.${each}`)}
        </option>{/each}
    </select>
    <button onclick={() => restack([])}>{t('stack.clear')}</button>
  </div>
  <p class="problem" role="alert">{fault ? t(fault) : ''}</p>
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 0.45rem;
    min-width: 0;
    margin: 0.6rem 0;
    padding: 0;
    border: 0;
    font-size: var(--least);
  }
  legend {
    margin-bottom: 0.3rem;
    padding: 0;
    font-weight: 650;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    justify-items: center;
    align-content: start;
    color: var(--soft);
    font-size: var(--least);
  }
  li button,
  .slot {
    width: 2.1rem;
    height: 2.7rem;
    padding: 0;
    font-size: 0.85rem;
    font-weight: 700;
  }
  .slot {
    border: 1.5px dashed var(--edge);
    border-radius: 0.4rem;
  }
  .ranks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2rem, 1fr));
    gap: 0.2rem;
  }
  .ranks button {
    padding: 0;
  }
</style>
