<script lang="ts">
  import type { ArrowOffer, MoveOffer, Status } from '../engine/viewer/offers.ts';
  import Icon, { type IconName } from '../site/widgets/Icon.svelte';
  import type { Chart } from '../source/kit.ts';
  import { take, type PanelProps } from './panel.ts';

  const ICONS: Record<Status, IconName> = {
    legal: 'yes',
    blocked: 'no',
    notReached: 'skipped',
    unknown: 'unknown',
  };

  const props: PanelProps & { chart: Chart; withCode: boolean } = $props();
  const { scene, send, t, chart, withCode } = $derived(props);
  const { arrows, moves, ruledOut } = $derived(scene);

  /** An arrow that is the only one for a move goes by that move's name. */
  function nameOf({ arrow }: ArrowOffer): string | undefined {
    const alone = arrows.filter((other) => other.arrow.event === arrow.event).length === 1;
    const move = alone && moves.find(({ move }) => move === arrow.event);
    return move ? t(move.label) : chart.arrows.find(({ id }) => id === arrow.id)?.label;
  }

  const groupedUnder = ({ arrow }: ArrowOffer): MoveOffer[] =>
    moves.filter((each) => each.arrow === arrow.id && each.listed && each.move !== arrow.event);

  const reasonOf = ({ reason, status }: ArrowOffer): string =>
    reason ? t(reason) : status === 'notReached' ? t('transitions.earlierWins') : '';
</script>

<div class="panel-head">
  <h2>{t('panel.transitions')}</h2>
  <span class="badge next">{t('when.next')}</span>
  <span class="soft">
    {t(`transitions.${scene.next}`)}
  </span>
</div>
<ul>
  {#each arrows as offer (offer.arrow.id)}
    {const { arrow, status, event } = $derived(offer)}
    {const usable = $derived(status === 'legal' || status === 'blocked')}
    {const leadsOn = $derived(
      arrow.to === scene.state || status === 'blocked' ? '' : `→ ${t(`state.${arrow.to}`)}`,
    )}
    {const grouped = $derived(groupedUnder(offer))}
    <li
      class={[
        status,
        { peeked: arrow.id === scene.code?.peeked, ruledOut: ruledOut.includes(arrow.id) },
      ]}
    >
      <button class="take plain" aria-disabled={!usable} onclick={() => take(props, offer)}>
        <Icon name={ICONS[status]} />
        <span class="visually-hidden">{t(`status.${status}`)}</span>
        <b>{nameOf(offer)}</b>
        {#if leadsOn && !arrow.guard}<span class="soft">{leadsOn}</span>{/if}
      </button>
      {#if arrow.guard && withCode && usable}
        <button
          class="guard plain"
          title={t('transitions.showCode')}
          onclick={() => send({ type: 'peek', arrow: arrow.id, event })}
        >
          <code>{arrow.guard}</code>
        </button>
      {:else if arrow.guard}
        <code class="guard soft">{arrow.guard}</code>
      {/if}
      {#if grouped.length === 0 && (arrow.guard || reasonOf(offer))}<p>
          {reasonOf(offer)}
          {arrow.guard ? leadsOn : ''}
        </p>{/if}
      {#if grouped.length > 0}{#await import('./MoveGroups.svelte') then { default: MoveGroups }}<MoveGroups
            moves={grouped}
            {send}
            {t}
          />{/await}{/if}
    </li>
  {/each}
</ul>

<style>
  .panel-head .soft {
    margin-left: auto;
    font-size: 0.72rem;
    text-align: right;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 0 0.35rem;
    border-top: 1px solid var(--line);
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
    color: var(--soft);
    font-size: 0.76rem;
    font-weight: 400;
  }
  button.guard {
    text-decoration: underline dotted;
  }
  code.guard {
    padding: 0 0.25rem;
    font-size: 0.67rem;
  }
  p {
    grid-column: 1 / -1;
    margin: 0 0 0.2rem 1.55rem;
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1.15;
  }
</style>
