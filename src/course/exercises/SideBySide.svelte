<script lang="ts">
  import { mount, unmount, untrack } from 'svelte';
  import { withOwnRules, withRules, type Rule } from '../../core/tracer.ts';
  import type { Session } from '../../inspector/session.svelte.ts';
  import Value from '../../inspector/Value.svelte';
  import type { GameParts } from '../../site/game-ui.ts';
  import { difference } from './difference.ts';
  import type { Moment, Parting } from './parting.ts';

  const {
    session,
    Board,
    parting,
    faulty,
  }: {
    session: Session;
    Board: GameParts['Board'];
    parting: Parting;
    faulty: Record<string, Rule>;
  } = $props();
  const { t, game, label } = $derived(session);
  const { path, parts } = $derived(difference(parting[0].step.context, parting[1].step.context));
  // Where the sentences are alike, the data must show what differs.
  const inData = $derived(path !== '' && parting[0].says === parting[1].says);
  const nothing = (): undefined => undefined;

  /** A board asks the rules for its totals as it is drawn, so each is drawn under its own rules. */
  function draw(target: Element, { step }: Moment, isTrue: boolean): () => void {
    const props = {
      view: step.context,
      state: step.state,
      legal: [],
      whyNot: nothing,
      play: nothing,
      force: nothing,
      settled: false,
      catchUp: nothing,
      label,
      t,
    };
    const make = (): object => mount(Board, { target, props, intro: false });
    const board = isTrue ? withOwnRules(make) : withRules(faulty, make);
    return () => void unmount(board);
  }
</script>

<div class="sides">
  {#each parting as moment, index (index)}
    <section class={{ faulty: index === 1 }}>
      <h3>{t(index === 0 ? 'hunt.trueGame' : 'hunt.faultyGame')}</h3>
      <div
        class="felt"
        inert
        {@attach (node) => untrack(() => draw(node, moment, index === 0))}
      ></div>
      <p>
        <b>{t(`state.${moment.step.state}`)}</b> · {moment.says}
        {#if inData}<mark><code>{path}</code> = <Value value={parts[index]} {game} /></mark>{/if}
      </p>
    </section>
  {/each}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.6rem;
  }
  section {
    display: flex;
    flex-direction: column;
    border: 2px solid var(--brand);
    border-radius: var(--radius);
    overflow: hidden;
  }
  .faulty {
    border: 2px dashed var(--bad);
  }
  .sides h3,
  .sides p {
    margin: 0;
    padding: 0.4rem 0.6rem;
    font-size: 0.875rem;
  }
  .felt {
    --card: 2.5rem;
    display: flex;
    flex-direction: column;
    padding: 0.5rem;
    background: var(--felt);
    color: var(--on-felt);
    container: felt / inline-size;
  }
  mark {
    display: block;
    background: var(--now-wash);
    color: inherit;
    font-weight: 700;
  }
  .felt :global(.table.crowded .seats) {
    grid-auto-flow: row;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .felt :global(:is(.bar, .tools)) {
    display: none;
  }
</style>
