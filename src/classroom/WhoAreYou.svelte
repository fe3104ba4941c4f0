<script lang="ts">
  import type { Translate } from '../site/language/translate.ts';
  import { hasWork, moveWork } from './belongings.ts';
  import { correctDetails, listStudents } from './sign-in.ts';
  import { fold, keyOf, labelOf, type Student } from './student.ts';

  interface Props {
    student?: Student;
    /** There is work in this browser that was done without a name. */
    nameless: boolean;
    choose: (student?: Student) => void;
    t: Translate;
  }

  const { student, nameless, choose, t }: Props = $props();
  let typed = $state<Student>({ class: '', seat: '', name: '' });
  let correcting = $state(false);
  let claim = $state(true);
  /** Corrected details that may be a classmate's. */
  let doubted = $state.raw<Student>();
  let fault = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const given = {
      class: typed.class.normalize('NFKC').trim(),
      seat: fold(typed.seat),
      name: typed.name.trim(),
    };
    fault =
      !given.class || !given.name
        ? 'student.blank'
        : /^\d+$/.test(given.seat)
          ? ''
          : 'student.badSeat';
    if (fault) return;
    if (!student) return begin(given, claim);
    const isKnown = listStudents().some((known) => keyOf(known) === keyOf(given));
    const maybeAnother = fold(given.name) !== fold(student.name) || isKnown;
    if (keyOf(given) !== keyOf(student) && maybeAnother && !hasWork(keyOf(given))) doubted = given;
    else correctTo(given);
  }

  function correctTo(given: Student): void {
    doubted = undefined;
    if (correctDetails(given)) finish(given);
    else fault = 'student.taken';
  }

  function finish(chosen: Student): void {
    [correcting, doubted] = [false, undefined];
    typed = { ...chosen, seat: '', name: '' };
    choose(chosen);
  }

  /** With no nameless work yet, a lesson that is already open in another tab becomes theirs too. */
  function begin(chosen: Student, claimed: boolean): void {
    if (!hasWork('') || (claimed && nameless)) moveWork('', keyOf(chosen));
    finish(chosen);
  }

  function correct(known: Student): void {
    typed = { ...known };
    correcting = true;
  }
</script>

{#if student && !correcting}
  <p class="row">
    <b><bdi>{labelOf(student)}</bdi></b>
    <button class="once" onclick={() => choose()}>{t('student.switch')}</button>
    <button class="link" onclick={() => correct(student)}>{t('student.correct')}</button>
  </p>
  {#if nameless}
    <p class="row soft">
      {t('student.nameless')}
      <button class="once" onclick={() => begin(student, true)}>{t('student.claimNow')}</button>
    </p>
  {/if}
{:else if student && doubted}
  {const given = $derived(doubted)}
  <p role="alert">{t('student.doubt', { old: labelOf(student), given: labelOf(given) })}</p>
  <p class="row once">
    <button onclick={() => correctTo(given)}>{t('student.sameOne')}</button>
    <button onclick={() => finish(given)}>{t('student.anotherOne')}</button>
    <button onclick={() => (doubted = undefined)}>{t('student.cancel')}</button>
  </p>
{:else}
  {#if !student && listStudents().length > 0}
    <p class="row">
      {t('student.known')}
      {#each listStudents() as known (keyOf(known))}<button
          class="once"
          onclick={() => begin(known, false)}
        >
          {labelOf(known)}
        </button>{/each}
    </p>
  {/if}
  <form {onsubmit}>
    <div class="row">
      <label class="field">
        {t('student.class')}<input required maxlength="24" bind:value={typed.class} />
      </label>
      <label class="field">
        {t('student.seat')}<input
          required
          maxlength="20"
          inputmode="numeric"
          bind:value={typed.seat}
        />
      </label>
      <label class="field">
        {t('student.name')}<input
          required
          maxlength="60"
          autocomplete="off"
          bind:value={typed.name}
        />
      </label>
    </div>
    {#if !student && nameless}
      <label class="check">
        <input type="checkbox" bind:checked={claim} />{t('student.claim')}
      </label>
    {/if}
    <p class="problem" role="alert">{fault && t(fault)}</p>
    <div class="row">
      <button class="primary">{t('student.begin')}</button>
      {#if student}<button type="button" onclick={() => ([correcting, fault] = [false, ''])}>
          {t('student.cancel')}
        </button>{/if}
    </div>
  </form>
{/if}
