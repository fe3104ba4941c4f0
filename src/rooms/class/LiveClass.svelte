<script lang="ts">
  import { untrack } from 'svelte';
  import { reasonOf, type Message } from '../../core/message.ts';
  import type { Locale } from '../../site/language/locale.ts';
  import { translator } from '../../site/language/translate.ts';
  import Dialog from '../../site/widgets/Dialog.svelte';
  import { findRelay } from '../find-relay.ts';
  import { readAttendance, writeAttendance } from '../in-this-tab.ts';
  import { addRoom, listRooms, loadRoom } from '../kept-rooms.ts';
  import type { Classroom } from '../offering.ts';
  import NoRooms from '../parts/NoRooms.svelte';
  import { showCode } from '../wire/code.ts';
  import { newOpener } from '../wire/memory.ts';
  import ClassBar from './ClassBar.svelte';
  import { newLesson } from './teacher.ts';

  /** Shows the class that this tab is in, or opens one when a button asks. */
  const props: Classroom & { locale: Locale } = $props();
  const { strings, pages, locale } = untrack(() => props);
  const t = translator(locale, strings);

  let key = $state(readAttendance()?.key);
  const kept = $derived(key === undefined ? undefined : loadRoom(key));
  let isNew = $state(false);
  let failure = $state.raw<Message>();
  /** Classes that this browser opened and never ended. */
  let unfinished = $state.raw<ReturnType<typeof listRooms>>([]);
  let opening = false;

  function attend(chosen?: string): void {
    writeAttendance(chosen === undefined ? undefined : { key: chosen });
    if (chosen === undefined) document.documentElement.classList.remove('curtained');
    [key, unfinished] = [chosen, []];
  }

  async function open(): Promise<void> {
    if (opening) return;
    [opening, isNew] = [true, true];
    try {
      attend(addRoom(await findRelay(), await newOpener(t('class.teacher'), newLesson())));
    } catch (error) {
      [failure, unfinished] = [reasonOf(error), []];
    }
    opening = false;
  }

  function begin(): void {
    if (kept) return;
    unfinished = listRooms().filter(
      ({ memory }) =>
        memory.role === 'opener' && memory.activity.kind === 'class' && !memory.closed,
    );
    if (unfinished.length === 0) void open();
  }

  function onclick({ target }: MouseEvent): void {
    if ((target as Element).closest('[data-opens-class]')) begin();
  }

  // With no class to go on with, it was a press that loaded this.
  if (untrack(() => key) === undefined) begin();
  else if (!untrack(() => kept)) attend();
</script>

<svelte:document {onclick} />

{#if key && kept}
  {#key key}<ClassBar {key} {kept} {isNew} {pages} {locale} {t} gone={attend} />{/key}
{:else if failure}
  <Dialog title={t('class.title')} close={() => (failure = undefined)} {t}>
    <NoRooms why={failure} {locale} {t} />
  </Dialog>
{:else if unfinished.length > 0}
  <Dialog title={t('class.title')} close={() => (unfinished = [])} {t}>
    <p>{t('class.unfinished')}</p>
    <div class="row">
      {#each unfinished as { key, memory } (key)}
        <button onclick={() => attend(key)}>
          {t('class.goOn', { code: showCode(memory.code) })}
        </button>
      {/each}
      <button class="primary" onclick={open}>{t('class.new')}</button>
    </div>
  </Dialog>
{/if}
