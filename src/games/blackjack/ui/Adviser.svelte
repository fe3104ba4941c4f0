<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { BoardProps } from '../../../site/game-ui.ts';
  import { situationOf, type Advice } from '../odds/advice.ts';
  import { percent, startOdds } from '../odds/ask-odds.ts';
  import { seatInTurn } from '../rules/turns.ts';
  import type { Table } from '../rules/types.ts';

  /** Long enough to see whose turn it is. */
  const PAUSE_MS = 600;

  const {
    view,
    state: phase,
    legal,
    settled,
    force,
    label,
    t,
    coaching,
  }: BoardProps<Table> & { coaching: boolean } = $props();
  const odds = startOdds();
  const computer = $derived(seatInTurn(view).computer);
  // As text, so that a step which changes nothing that a player knows asks nothing again.
  const question = $derived(
    phase === 'playing' && (coaching || computer) ? JSON.stringify(situationOf(view)) : '',
  );
  let answer = $state.raw<{ question: string; advice?: Advice }>();
  const advice = $derived(answer?.question === question ? answer.advice : undefined);
  const best = $derived(advice?.choices.find((move) => legal.includes(move)));

  $effect(() => {
    const asked = question;
    if (!asked) return;
    odds
      .run((api) => api.advise(JSON.parse(asked)))
      .then(
        (advice) => (answer = { question: asked, advice }),
        () => (answer = { question: asked }),
      );
  });

  $effect(() => {
    const move = phase === 'betting' ? 'deal' : best;
    if (!computer || !settled || !move) return;
    const timer = setTimeout(force, PAUSE_MS, move);
    return () => clearTimeout(timer);
  });

  onDestroy(() => odds.stop());
</script>

{#if answer?.question === question && !advice}
  <p class="problem" role="alert">{t('play.notLoaded')}</p>
{:else if coaching}
  <div class="coach annex" role="group" aria-label={t('coach.name')} aria-live="polite">
    {#if advice && best}
      <span>{t('coach.bust', { chance: Math.round(100 * advice.bustChance) })}</span>
      {#each advice.choices.filter((move) => legal.includes(move)) as move (move)}
        <span class={{ best: move === best }}>
          {move === best ? t('coach.best') : ''}
          {label(move)} <b>{percent(advice.values[move] ?? 0, 1)}</b>
        </span>
      {/each}
    {:else}
      <span>{t('coach.about')}</span>
    {/if}
  </div>
{/if}

<style>
  .coach {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-content: center;
    justify-content: center;
    gap: 0.15rem 0.3rem;
    min-height: 2.9rem;
    margin-bottom: 0.2rem;
    font-size: max(0.75rem, var(--card) * 0.17);
    font-variant-numeric: tabular-nums;
  }
  span {
    padding: 0.05rem 0.5rem;
    border-radius: 0.7rem;
    background: var(--felt-deep);
  }
  .best {
    background: var(--now-fill);
    color: #2b1c00;
  }
</style>
