<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Translate } from '../../site/language/translate.ts';
  import type { Room } from '../room.svelte.ts';
  import { OPENER, type Person } from '../wire/letters.ts';
  import SureButton from './SureButton.svelte';

  interface Props {
    room: Room;
    people: Person[];
    /** What the opener is called here. */
    opener: string;
    about?: Snippet<[Person]>;
    t: Translate;
  }

  const { room, people, opener, about, t }: Props = $props();
  const company = $derived(room.state?.company);
  const mayManage = $derived(room.isOpener && !room.isOver);
  /** With no connection, nobody else is known to be there. */
  const isHere = ({ id, here }: Person): boolean =>
    id === company?.you || (here && room.status === 'connected');
</script>

<ul class="people">
  {#each people as person (person.id)}
    <li class={{ away: !isHere(person) }}>
      <span class="who">
        <bdi>{person.name}</bdi>
        {#if person.id === OPENER}<span class="tag">{opener}</span>{/if}
        {#if person.id === company?.you}<span class="soft">{t('room.you')}</span>{/if}
        {#if !isHere(person)}<span class="soft">{t('room.away')}</span>{/if}
      </span>
      {@render about?.(person)}
      {#if mayManage && person.id !== OPENER}
        <SureButton
          label={t('room.remove')}
          question={t('room.reallyRemove')}
          about={person.name}
          act={() => room.remove(person.id)}
        />
      {/if}
    </li>
  {/each}
</ul>
{#if mayManage}
  <label class="check">
    <input
      type="checkbox"
      checked={company?.locked}
      onchange={(event) => room.lock(event.currentTarget.checked)}
    />{t('room.lock')}
  </label>
  <p class="soft small">{t('room.lockAbout')}</p>
{:else if company?.locked}
  <p class="soft small">{t('room.isLocked')}</p>
{/if}
