<script lang="ts">
  import MoveGroups from './MoveGroups.svelte';
  import Icon, { type IconName } from '../site/widgets/Icon.svelte';
  import { arrowLabel } from './kit.ts';
  import type { Offer, Status } from './offers.ts';
  import type { Session } from './session.svelte.ts';

  const ICONS: Record<Status, IconName> = {
    legal: 'yes',
    blocked: 'no',
    notReached: 'skipped',
    unknown: 'unknown',
  };

  const { session, withCode }: { session: Session; withCode: boolean } = $props();
  const { t, game, offers, view } = $derived(session);
  const automatic = $derived(offers.some(({ arrow }) => !arrow.event));
  const peeked = $derived(session.viewer.peek?.arrow);

  function nameOf({ arrow, event }: Offer): string {
    const alone = offers.filter((other) => other.arrow.event === arrow.event).length === 1;
    const isPlainMove = arrow.event && alone && game.notation.readMove(event.type);
    return isPlainMove ? session.label(event.type) : t(arrowLabel(arrow));
  }

  const reasonOf = ({ reason, status }: Offer): string =>
    reason ? t(reason) : status === 'notReached' ? t('transitions.earlierWins') : '';
</script>

<div class="panel-head">
  <h2>{t('panel.transitions')}</h2>
  <span class="badge next">{t('when.next')}</span>
  <span class="soft">
    {t(
      session.veiled
        ? 'transitions.veiled'
        : automatic
          ? 'transitions.automatic'
          : 'transitions.waiting',
    )}
  </span>
</div>
<ul>
  {#each offers as offer (offer.arrow.id)}
    {const { arrow, status, event } = $derived(offer)}
    {const usable = $derived(status === 'legal' || status === 'blocked')}
    {const leadsOn = $derived(
      arrow.to === session.step.state || status === 'blocked' ? '' : `→ ${t(`state.${arrow.to}`)}`,
    )}
    {const grouped = $derived(
      game.groupOf && offer.moves.length > 0 && offer.moves[0] !== arrow.event,
    )}
    <li class={[status, { peeked: arrow === peeked, ruledOut: game.ruledOut?.(arrow, view) }]}>
      <button class="take plain" aria-disabled={!usable} onclick={() => session.take(offer)}>
        <Icon name={ICONS[status]} />
        <span class="visually-hidden">{t(`status.${status}`)}</span>
        <b>{nameOf(offer)}</b>
        {#if leadsOn && !arrow.guard}<span class="soft">{leadsOn}</span>{/if}
      </button>
      {#if arrow.guard && withCode && usable}
        <button
          class="guard plain"
          title={t('transitions.showCode')}
          onclick={() => session.send({ type: 'peek', peek: { arrow, event } })}
        >
          <code>{arrow.guard}</code>
        </button>
      {:else if arrow.guard}
        <code class="guard soft">{arrow.guard}</code>
      {/if}
      {#if !grouped && (arrow.guard || reasonOf(offer))}<p>
          {reasonOf(offer)}
          {arrow.guard ? leadsOn : ''}
        </p>{/if}
      {#if grouped}<MoveGroups {session} moves={offer.moves} />{/if}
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
