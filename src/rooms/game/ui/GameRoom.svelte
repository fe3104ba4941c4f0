<script lang="ts">
  import { untrack } from 'svelte';
  import type { Translate } from '../../../site/language/translate.ts';
  import Dialog from '../../../site/widgets/Dialog.svelte';
  import type { Offering } from '../../offering.ts';
  import Connection from '../../parts/Connection.svelte';
  import Invitation from '../../parts/Invitation.svelte';
  import People from '../../parts/People.svelte';
  import SureButton from '../../parts/SureButton.svelte';
  import type { Room } from '../../room.svelte.ts';
  import { showCode } from '../../wire/code.ts';
  import { headlineOf } from '../headline.ts';
  import { loadLooks } from '../load-looks.ts';
  import type { MatchState } from '../match.ts';
  import { unanswered } from '../press.ts';
  import { replayLink } from '../replay-link.ts';
  import type { GameRequest } from '../requests.ts';
  import './game-room.css';
  import LiveTable from './LiveTable.svelte';
  import Outcome from './Outcome.svelte';
  import Seats from './Seats.svelte';

  const props: { room: Room<MatchState>; offering: Offering; leave: () => void; t: Translate } =
    $props();
  const { room, offering, leave, t } = untrack(() => props);
  const { locale } = offering;
  const told = $derived(room.state as NonNullable<typeof room.state>);
  const { match, turn, revealed, company } = $derived(told);
  const { round, ending, fingerprint } = $derived(match);
  const loading = loadLooks(
    untrack(() => match.game),
    offering,
  );

  const seat = $derived.by(() => {
    const found = match.seats.findIndex(({ holder }) => holder === company.you);
    return found < 0 ? undefined : found;
  });
  const isPlaying = $derived(seat !== undefined && turn !== null && !ending);
  const barred = $derived.by(() => {
    if (ending || room.isOver) return 'room.isOver';
    if (seat === undefined) return 'room.watching';
    return (turn?.seat ?? seat) === seat ? undefined : 'room.notYourTurn';
  });
  const headline = $derived.by(() => {
    if (!room.isOver || ending) return t(headlineOf(told, seat));
    return t(room.status === 'closed' ? 'ending.ended' : 'room.outOfIt');
  });
  const isYourTurn = $derived(turn !== null && !barred);
  const isSending = $derived(room.waiting.length > 0 && !room.isOver);
  const promised = $derived.by(() => {
    const { memory } = room.kept;
    return memory.role === 'opener' ? fingerprint : fingerprint && memory.fingerprints[round];
  });
  const ask = (request: GameRequest): void => room.ask(request);
  let inviting = $state(false);

  $effect(() => {
    if (fingerprint && !ending) room.noteFingerprint(round, fingerprint);
  });

  // A player who waits in another tab can see it there.
  $effect(() => {
    if (!isYourTurn) return;
    const { title } = document;
    document.title = `▸ ${headline} · ${title}`;
    return () => (document.title = title);
  });
</script>

<div class="game-room">
  <div class="standing">
    <div class="row">
      <h1 tabindex="-1" class={{ yours: isYourTurn }}>
        <span role="status">
          {headline}
        </span>
        {#if isSending}<small class="sending soft">{t('room.sending')}</small>{/if}
      </h1>
      <Connection {room} {t} />
    </div>
    <Seats {room} state={told} {ask} {t} />
    {#if match.fault}<p class="problem" role="alert">{t('room.fault')} {t(match.fault)}</p>{/if}
    {#if revealed && turn}
      <div class="row">
        {#if seat !== undefined && room.isLive}
          <button
            class="primary once"
            disabled={match.seats[seat].wantsRematch}
            onclick={() => ask({ type: 'rematch', round })}
          >
            {t('room.rematch')}
          </button>
        {/if}
        {#key revealed.record}
          <Outcome
            {revealed}
            {promised}
            shown={turn.sight.frames[turn.sight.frames.length - 1]}
            {locale}
            {t}
          />
        {/key}
      </div>
    {/if}
  </div>

  <div class={['playing', { barred }]}>
    {#await loading then looks}
      {#if turn}
        {#key round}
          <LiveTable
            {looks}
            {barred}
            sight={turn.sight}
            coming={unanswered(room.waiting as GameRequest[], turn.sight.move)}
            refused={told.refused}
            cutShort={ending && ending.why !== 'over' ? headlineOf(told) : undefined}
            play={(moves) => ask({ type: 'move', round, after: turn.sight.move, moves })}
          />
        {/key}
      {:else}
        <section class="card" aria-labelledby="game">
          <h2 id="game">
            <bdi>{match.title || looks.t.find('game.name') || t('room.untitled')}</bdi>
          </h2>
          {#if !room.isOver}<Invitation kept={room.kept} {t} />{/if}
        </section>
      {/if}
    {:catch}
      <p class="problem" role="alert">{t('play.notLoaded')}</p>
    {/await}
  </div>

  <aside aria-labelledby="people">
    <div class="row">
      {#if isPlaying && room.isLive}
        <SureButton
          label={t('room.resign')}
          question={t('room.reallyResign')}
          act={() => ask({ type: 'resign', round })}
        />
      {/if}
      {#if room.isOver}
        <button class="once" onclick={leave}>{t('room.done')}</button>
      {:else if room.isOpener}
        {#if turn && !ending}
          <SureButton
            label={t('room.end')}
            question={t('room.reallyEnd')}
            act={() => ask({ type: 'end', round })}
          />
        {/if}
        <SureButton
          label={t('room.close')}
          question={t('room.reallyClose')}
          act={() => room.close()}
        />
      {:else}
        <SureButton label={t('room.leave')} question={t('room.reallyLeave')} act={leave} />
      {/if}
    </div>
    <div class="row heading">
      <h2 id="people">{t('room.people', { count: company.people.length })}</h2>
      {#if turn && !room.isOver}
        <button aria-haspopup="dialog" onclick={() => (inviting = true)}>{t('room.invite')}</button>
      {/if}
    </div>
    <People {room} people={company.people} opener={t('room.opener')} {t} />
    <p class="soft small">
      {t(room.isOpener ? 'room.youKnowDeal' : 'room.openerKnowsDeal')}
      {#if fingerprint}{t('room.fingerprint')} <code>{fingerprint.slice(0, 12)}</code>{/if}
    </p>
    {#if told.earlier.records.length > 0}
      <p class="small row">
        {t('room.earlier')}
        {#each told.earlier.records as record, index (index)}
          <a target="_blank" href={replayLink(locale, record, told.earlier.source)}>
            {t('room.gameNumber', { number: round - told.earlier.records.length + index })}
          </a>
        {/each}
      </p>
    {/if}
  </aside>
</div>

{#if inviting}
  <Dialog
    title={t('room.named', { code: showCode(room.kept.memory.code) })}
    close={() => (inviting = false)}
    {t}
  >
    <Invitation kept={room.kept} {t} />
  </Dialog>
{/if}
