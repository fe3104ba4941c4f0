<script lang="ts">
  import { untrack } from 'svelte';
  import { pathTo } from '../site/browser/links.ts';
  import type { Translate } from '../site/language/translate.ts';
  import { activityOf } from './activities.ts';
  import type { ClassState } from './class/messages.ts';
  import { addressOf } from './class/pages.ts';
  import type { MatchState } from './game/match.ts';
  import GameRoom from './game/ui/GameRoom.svelte';
  import { takePlace, writeAttendance } from './in-this-tab.ts';
  import type { Kept } from './kept-rooms.ts';
  import type { Offering } from './offering.ts';
  import Connection from './parts/Connection.svelte';
  import { Room } from './room.svelte.ts';
  import { showCode } from './wire/code.ts';

  const props: { key: string; kept: Kept; offering: Offering; t: Translate } = $props();
  const { key, kept, offering, t } = untrack(() => props);
  const { locale } = offering;
  const { code } = kept.memory;
  const room = new Room<MatchState | ClassState>(key, kept, activityOf);
  const hasGame = $derived(room.state && 'match' in room.state);
  let isBlocked = $state(false);

  async function leave(): Promise<void> {
    await room.leave();
    takePlace(code);
    location.replace(pathTo(locale, 'room'));
  }

  /** The table has gone, and with it whatever had the focus. */
  function focusIfDisplaced(heading: HTMLElement): void {
    if (room.status === 'elsewhere') heading.focus();
  }

  // A class is held on the teacher's page, and goes from page to page with this tab.
  $effect(() => {
    if (!room.state || !('place' in room.state) || room.isOver) return;
    const { place } = room.state;
    const { page, address } = addressOf(place, locale, room.isOpener);
    isBlocked = !writeAttendance({ key, followingAt: page });
    if (!untrack(() => isBlocked)) location.replace(address);
  });
</script>

{#if hasGame}
  <GameRoom room={room as Room<MatchState>} {offering} {leave} {t} />
{:else}
  <div class="page text">
    <h1 tabindex="-1" {@attach focusIfDisplaced}>{t('room.named', { code: showCode(code) })}</h1>
    <Connection {room} {t} />
    {#if isBlocked}<p class="problem" role="alert">{t('class.blocked')}</p>{/if}
    {#if room.isOver || (room.isLive && !room.isOpener)}
      <p><button onclick={leave}>{t('room.otherCode')}</button></p>
    {:else if room.isLive && !isBlocked}
      <p class="soft">{t('room.loading')}</p>
    {/if}
  </div>
{/if}
