<script lang="ts">
  import { ANY_STATE } from '../core/step.ts';
  import type { ArrowOffer, MoveOffer, Status } from '../engine/play/offers.ts';
  import type { Dialect } from '../languages/dialect.ts';
  import Icon, { type IconName } from '../site/widgets/Icon.svelte';
  import type { PanelProps } from './panel.ts';

  const ICONS: Record<Status, IconName> = {
    legal: 'yes',
    blocked: 'no',
    notReached: 'skipped',
    unknown: 'unknown',
  };

  interface Props extends PanelProps {
    labels: Record<string, string>;
    withCode: boolean;
    dialect: Dialect;
  }

  const props: Props = $props();
  const { scene, send, t, labels, withCode, dialect } = $derived(props);
  const { arrows, moves, ruledOut } = $derived(scene);

  /** If a move has only one arrow, the arrow is labelled with the move's name. */
  function nameOf({ arrow }: ArrowOffer): string | undefined {
    const alone = arrows.filter((other) => other.arrow.event === arrow.event).length === 1;
    const move = alone && moves.find(({ move }) => move === arrow.event);
    return move ? t(move.label) : labels[arrow.id];
  }

  const groupedUnder = ({ arrow }: ArrowOffer): MoveOffer[] =>
    moves.filter((each) => each.arrow === arrow.id && each.listed && each.move !== arrow.event);

  function reasonOf({ reason, status }: ArrowOffer): string {
    if (reason) return t(reason);
    return status === 'notReached' ? t('transitions.earlierWins') : '';
  }

  /**
   * Leaves out arrows that the settings rule out and arrows from any state, unless their code is
   * being shown.
   */
  const mainArrows = $derived(
    arrows.filter(
      ({ arrow: { id, from } }) =>
        id === scene.code?.peeked ||
        (!ruledOut.includes(id) && (from !== ANY_STATE || arrows.length === 1)),
    ),
  );
  let expanded = $state(false);

  /** Takes a legal arrow, or shows the guard of a blocked one. */
  function take({ arrow, status, event }: ArrowOffer): void {
    if (status === 'blocked') send({ type: 'peek', arrow: arrow.id, event });
    if (status !== 'legal') return;
    const matchingMove = moves.find((move) => move.arrow === arrow.id);
    send(matchingMove ? { type: 'move', moves: [matchingMove.move] } : { type: 'follow' });
  }
</script>

<div class="panel-head">
  <h2>{t('panel.transitions')}</h2>
  <span class="badge next">{t('when.next')}</span>
  <span class="soft">
    {t(scene.next === 'awaitingPrediction' ? 'transitions.veiled' : `transitions.${scene.next}`)}
  </span>
  {#if mainArrows.length < arrows.length}
    <button class="link" aria-expanded={expanded} onclick={() => (expanded = !expanded)}>
      {expanded
        ? t('transitions.fewer')
        : t('transitions.more', { count: arrows.length - mainArrows.length })}
    </button>
  {/if}
</div>
<ul>
  {#each expanded ? arrows : mainArrows as offer, row (row)}
    {const { arrow, status, event } = $derived(offer)}
    {const usable = $derived(status === 'legal' || status === 'blocked')}
    {const targetLabel = $derived(
      arrow.to === scene.state || status === 'blocked' || status === 'notReached'
        ? ''
        : `→ ${t(`state.${arrow.to}`)}`,
    )}
    {const grouped = $derived(groupedUnder(offer))}
    {const reason = $derived(grouped.length === 0 ? reasonOf(offer) : '')}
    <li
      class={[
        status,
        { peeked: arrow.id === scene.code?.peeked, ruledOut: ruledOut.includes(arrow.id) },
      ]}
    >
      <button class="take plain" aria-disabled={!usable} onclick={() => take(offer)}>
        <Icon name={ICONS[status]} label={t(`status.${status}`)} />
        <b>{nameOf(offer)}</b>
        <span class="soft" hidden={!targetLabel}>{targetLabel}</span>
      </button>
      {#if arrow.guard && withCode && usable}
        <button
          class="guard plain"
          title={t('transitions.showCode')}
          onclick={() => send({ type: 'peek', arrow: arrow.id, event })}
        >
          <code>{dialect.nameOf(arrow.guard)}</code>
        </button>
      {:else}
        <code class="guard soft">{arrow.guard ? dialect.nameOf(arrow.guard) : arrow.event}</code>
      {/if}
      <p hidden={!reason}>{reason}</p>
      {#if grouped.length > 0}{#await import('./MoveGroups.svelte') then { default: MoveGroups }}<MoveGroups
            moves={grouped}
            {send}
            {t}
          />{/await}{/if}
    </li>
  {/each}
</ul>

<style>
  .panel-head {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .panel-head button {
    margin-left: auto;
    color: var(--next);
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.4rem;
    padding: 0 0.35rem;
    border-top: 1px solid var(--line);
  }
  li > :global(:not(button, code, p)) {
    flex-basis: 100%;
    order: 2;
  }
  .peeked {
    background: var(--next-wash);
    box-shadow: inset 3px 0 var(--next);
  }
  button {
    min-height: 1.5rem;
    padding: 0 0.25rem;
  }
  .take {
    justify-content: start;
    flex-wrap: wrap;
    gap: 0 0.35rem;
    opacity: 1;
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }
  b::first-letter {
    text-transform: uppercase;
  }
  .legal .take {
    color: var(--next);
  }
  .blocked .take {
    color: var(--bad);
  }
  :is(.notReached, .ruledOut) .take {
    color: var(--soft);
  }
  .guard {
    margin-left: auto;
    color: var(--soft);
    font-weight: 400;
    order: 1;
  }
  button.guard {
    text-decoration-line: underline;
    text-decoration-style: dotted;
  }
  code.guard {
    padding: 0 0.25rem;
  }
  p {
    flex: 1 1 7rem;
    margin: 0.1rem 0 0.1rem 0.25rem;
    color: var(--soft);
    line-height: 1.2;
  }
</style>
