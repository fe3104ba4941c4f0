<script lang="ts">
  import type { BoardProps } from '../../../site/game-ui.ts';
  import { readAmount } from '../notation.ts';
  import type { Table } from '../rules/types.ts';

  const { view, whyNot, play, refused, label, t }: BoardProps<Table> = $props();
  const id = $props.id();
  const seat = $derived(view.seats[view.turn.seat]);

  // It starts afresh whenever the bet or the seat changes.
  let typed = $derived(String(seat.bet));
  const amount = $derived(readAmount(typed));
  let committed = $state<string>();
  const fault = $derived.by(() => {
    if (typed !== committed) return undefined;
    if (amount === undefined)
      return t('bet.notANumber', { typed, unit: view.options.unit, chips: seat.chips });
    return refused?.move === `bet${amount}` ? t(refused.reason) : undefined;
  });
  let field: HTMLInputElement;

  /** Places the typed bet and, unless it is refused, makes more moves. */
  export function commit(...then: string[]): void {
    committed = typed;
    if (amount === undefined) return;
    const moves = amount === seat.bet ? then : [`bet${amount}`, ...then];
    if (moves.length > 0) play(...moves);
  }
</script>

{#snippet stepper(move: string, sign: string)}
  {const why = $derived(whyNot(move))}
  <button
    class={['step again', { blocked: why }]}
    aria-label={label(move)}
    title={why ?? label(move)}
    onclick={() => play(move)}
  >
    {sign}
  </button>
{/snippet}

<div class="bet">
  {@render stepper('lower', '−')}
  <input
    bind:this={field}
    value={typed}
    oninput={() => (typed = field.value)}
    inputmode="numeric"
    autocomplete="off"
    aria-label={t('bet.field')}
    aria-invalid={fault !== undefined}
    aria-describedby={id}
    onfocus={() => field.select()}
    onchange={() => commit()}
    onkeydown={(event) => event.key === 'Enter' && !event.isComposing && commit()}
  />
  {@render stepper('raise', '+')}
  <p {id} class="problem" role="alert">{fault ?? ''}</p>
</div>

<style>
  .bet {
    position: relative;
    display: flex;
    gap: 0.2rem;
    margin-right: 0.5rem;
  }
  input {
    width: 6.5em;
    font-size: max(1rem, 1em);
    font-weight: 650;
    text-align: center;
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
    box-shadow: inset 0 0 0 1px var(--bad);
  }
  .step {
    width: 2.45em;
    min-height: 2.45em;
    padding: 0;
    font-weight: 700;
  }
  .blocked {
    border: 1px dashed #a9cbbb;
    background: none;
    color: #c3dccf;
  }
  .problem {
    position: absolute;
    bottom: 100%;
    left: 0;
    z-index: 1;
    width: 17rem;
    box-shadow: 0 2px 8px #0006;
  }
</style>
