<script lang="ts">
  import { untrack } from 'svelte';
  import { reasonOf } from '../core/message.ts';
  import type { Directions } from '../site/browser/directions.ts';
  import type { Translate } from '../site/language/translate.ts';
  import { findRelay } from './find-relay.ts';
  import { placeIn, takePlace, usualName } from './in-this-tab.ts';
  import { addRoom, listRooms } from './kept-rooms.ts';
  import type { Offering } from './offering.ts';
  import NameField from './parts/NameField.svelte';
  import NoRooms from './parts/NoRooms.svelte';
  import { showCode } from './wire/code.ts';
  import { newGuest } from './wire/memory.ts';

  /** Finds out who is at the door: this tab's person, someone this browser knows, or someone new. */
  const props: { code: string; offering: Offering; t: Translate } = $props();
  const { code, offering, t } = untrack(() => props);
  let known = $state.raw(listRooms(code));
  let key = $state(placeIn(code));
  const kept = $derived(known.find((each) => each.key === key));
  let name = $state(usualName());
  let joining = $state(false);

  function enter(chosen: string): void {
    takePlace(code, chosen);
    [known, key] = [listRooms(code), chosen];
  }

  async function join(event: SubmitEvent, directions: Directions): Promise<void> {
    event.preventDefault();
    if (joining) return;
    joining = true;
    enter(addRoom(directions, await newGuest(name, code)));
  }
</script>

{#if kept}
  {#await import('./Inside.svelte') then { default: Inside }}
    <Inside {key} {kept} {offering} {t} />
  {:catch}
    <p class="page problem" role="alert">{t('room.offline')}</p>
  {/await}
{:else}
  <div class="page text">
    <h1 tabindex="-1">{t('room.named', { code: showCode(code) })}</h1>
    {#each known as { key, memory } (key)}
      <p>
        <button class="primary" onclick={() => enter(key)}>
          {t('room.goOnAs')} <bdi>{memory.name}</bdi>
        </button>
      </p>
    {/each}
    {#await findRelay() then directions}
      <form class="card" onsubmit={(event) => join(event, directions)}>
        {#if known.length > 0}<h2>{t('room.someoneElse')}</h2>{/if}
        <div class="row fields">
          <NameField bind:name {t} />
          <span>
            <button class={{ primary: known.length === 0 }} aria-disabled={joining}>
              {t('room.join')}
            </button>
          </span>
        </div>
        <p class="soft small">{t('room.whoSeesName')}</p>
      </form>
    {:catch error}
      <NoRooms why={reasonOf(error)} locale={offering.locale} {t} />
    {/await}
  </div>
{/if}
