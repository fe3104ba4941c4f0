<script lang="ts">
  import { untrack } from 'svelte';
  import { onShow } from '../../course/on-show.svelte.ts';
  import Dialog from '../../site/widgets/Dialog.svelte';
  import Connection from '../parts/Connection.svelte';
  import Invitation from '../parts/Invitation.svelte';
  import SureButton from '../parts/SureButton.svelte';
  import { showCode } from '../wire/code.ts';
  import { OPENER } from '../wire/letters.ts';
  import type { BarProps } from './bar.ts';
  import ClassList from './ClassList.svelte';
  import { holdBack } from './hold-back.svelte.ts';
  import type { Place, TeacherRequest, TeacherState } from './messages.ts';
  import { pageHere } from './pages.ts';
  import { placeOf } from './place.ts';
  import { predictionOf, whichMove } from './questions.ts';
  import TeacherVote from './TeacherVote.svelte';

  /** A held key steps faster than a class's devices could follow. */
  const LEAST_GAP_MS = 120;

  const props: BarProps<TeacherState> & { isNew: boolean } = $props();
  const { room, pages, locale, leave, isNew, t } = untrack(() => props);
  const page = pageHere(locale);
  const told = $derived(room.status === 'elsewhere' || room.isOver ? undefined : room.state);
  const vote = $derived(told?.vote);
  const undecided = $derived(vote?.page === page && vote.phase !== 'played' ? vote : undefined);
  const shown = $derived(onShow.read?.());
  const students = $derived(told?.company.people.filter(({ id }) => id !== OPENER) ?? []);
  const here = $derived(students.filter((each) => each.here));
  const stuck = $derived(here.filter(({ id }) => told?.whereabouts[id]?.stuck).length);
  const voters = $derived(
    students.filter(({ id, here }) => here || told?.answered.includes(id)).length,
  );
  const lead = (request: TeacherRequest): void => room.ask(request);
  let dialog = $state(isNew ? 'invite' : undefined);
  let notice = $state('');

  holdBack(() => undecided);

  // A clock should not run out while the class thinks.
  const table = $derived(undecided && shown?.session);
  $effect(() => {
    const session = table;
    if (!session) return;
    session.held = true;
    return () => (session.held = false);
  });

  // The teacher may have made this prediction before, and a reload would then show its answer.
  $effect(() => {
    if (undecided?.kind !== 'prediction' || !shown?.lesson || shown.chosen === undefined) return;
    untrack(() => veil());
  });

  // Lessons and games say where they are only once they are awake.
  const isAwake = $derived(shown !== undefined || !/^(learn\/|play$)/.test(page));
  const place = $derived(
    told && page in pages && isAwake ? JSON.stringify(placeOf(page, shown)) : undefined,
  );
  let toldAt = 0;
  $effect(() => {
    const text = place;
    if (!text) return;
    notice = '';
    const timer = setTimeout(
      () => {
        toldAt = performance.now();
        lead({ type: 'place', place: JSON.parse(text) as Place });
      },
      toldAt + LEAST_GAP_MS - performance.now(),
    );
    return () => clearTimeout(timer);
  });

  function veil(): void {
    if (!shown?.lesson) return;
    const { session, lesson, reveal, show } = shown;
    reveal();
    void show(0).then(() => session.openLink(lesson.record));
  }

  function askPrediction(): void {
    const asking = shown?.lesson && predictionOf(shown, page);
    if (!asking) return;
    veil();
    lead({ type: 'ask', ...asking });
  }

  function askMove(): void {
    if (!shown) return;
    const { session } = shown;
    if (session.scene.next === 'veiled') return void (notice = t('vote.predictFirst'));
    if (shown.lesson && shown.beat.stage === 'task') return void (notice = t('vote.notInTask'));
    let asking = whichMove(session, page, t);
    if (!asking) {
      session.send({ type: 'catchUp' });
      asking = whichMove(session, page, t);
    }
    if (asking) lead({ type: 'ask', ...asking });
    else notice = t('vote.noMoves');
  }
</script>

<div class="row">
  <Connection {room} {t} />
  {#if told}
    <button aria-haspopup="dialog" onclick={() => (dialog = 'invite')}>
      {t('room.invite')} <code>{showCode(room.kept.memory.code)}</code>
    </button>
    <button aria-haspopup="dialog" onclick={() => (dialog = 'list')}>
      {t('class.students', { count: here.length })}
      {#if stuck > 0}<span class="badge">{t('class.stuckCount', { count: stuck })}</span>{/if}
    </button>
    <span class="gap" role="status">{notice || (page in pages ? '' : t('class.notFollowed'))}</span>
    {#if shown && (!vote || vote.phase === 'played')}
      {#if shown.lesson?.prediction}
        <button class="once" onclick={askPrediction}>{t('vote.askPrediction')}</button>
      {/if}
      <button class="once" onclick={askMove}>{t('vote.askMove')}</button>
    {/if}
    <SureButton label={t('class.end')} question={t('class.reallyEnd')} act={leave} />
  {:else if room.isOver}
    <button onclick={leave}>{t('room.done')}</button>
  {/if}
</div>
{#if told && vote}<TeacherVote {vote} {told} {voters} {lead} {t} isHere={vote.page === page} />{/if}

{#if dialog && told}
  <Dialog
    title={dialog === 'invite' ? t('class.join') : t('class.students', { count: here.length })}
    close={() => (dialog = undefined)}
    {t}
  >
    {#if dialog === 'invite'}
      <Invitation kept={room.kept} {t} />
      <p class="arrivals" role="status">{t('class.students', { count: here.length })}</p>
    {:else}
      <ClassList {room} {pages} {t} />
    {/if}
  </Dialog>
{/if}
