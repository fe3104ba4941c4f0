<script lang="ts">
  import type { BoardProps } from '../../../site/game-ui.ts';
  import { readAmount } from '../notation.ts';
  import { seatInTurn } from '../rules/turns.ts';
  import type { Table } from '../rules/types.ts';

  const {
    view,
    whyNot,
    play,
    label,
    t,
  }: Pick<BoardProps<Table>, 'view' | 'whyNot' | 'play' | 'label' | 't'> = $props();
  const id = $props.id();
  const seat = $derived(seatInTurn(view));

  // Both start afresh whenever the bet or the seat changes.
  let typed = $derived(String(seat.bet));
  let fault: string | undefined = $derived.by(() => void seat);
  let field: HTMLInputElement;

  /** Places the typed bet. False if it is refused. */
  export function commit(): boolean {
    const amount = readAmount(typed);
    if (amount === undefined) {
      fault = t('bet.notANumber', { typed, unit: view.options.unit, chips: seat.chips });
    } else {
      const reason = amount === seat.bet ? undefined : play(`bet${amount}`);
      fault = reason && t(reason);
    }
    return !fault;
  }
</script>

{#snippet stepper(move: string, sign: string)}
  {const why = $derived(whyNot(move))}
  <button
    class={['step', { blocked: why }]}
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
    bind:value={typed}
    inputmode="numeric"
    autocomplete="off"
    aria-label={t('bet.field')}
    aria-invalid={fault !== undefined}
    aria-describedby={id}
    onfocus={() => field.select()}
    onchange={commit}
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
