<script lang="ts">
  import { loadAllWork } from '../course/progress.ts';
  import type { Translate } from '../site/language/translate.ts';
  import { fold, keyOf, labelOf, listStudents, moveWork, type Student } from './student.ts';

  interface Props {
    student?: Student;
    choose: (student?: Student) => void;
    t: Translate;
  }

  const { student, choose, t }: Props = $props();
  let typed = $state<Student>({ class: '', seat: '', name: '' });
  let correcting = $state(false);
  let claim = $state(true);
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
    if (student || claim) moveWork(student ? keyOf(student) : '', keyOf(given));
    correcting = false;
    typed = { ...given, seat: '', name: '' };
    choose(given);
  }

  function correct(known: Student): void {
    typed = { ...known };
    correcting = true;
  }
</script>

{#if student && !correcting}
  <p class="row">
    <b><bdi>{labelOf(student)}</bdi></b>
    <button onclick={() => choose()}>{t('student.switch')}</button>
    <button class="link" onclick={() => correct(student)}>{t('student.correct')}</button>
  </p>
{:else}
  {#if !student && listStudents().length > 0}
    <p class="row">
      {t('student.known')}
      {#each listStudents() as known (keyOf(known))}<button onclick={() => choose(known)}>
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
    {#if !student && Object.keys(loadAllWork('')).length > 0}
      <label class="check">
        <input type="checkbox" bind:checked={claim} />{t('student.claim')}
      </label>
    {/if}
    <p class="problem" role="alert">{fault && t(fault)}</p>
    <button class="primary">{t('student.begin')}</button>
  </form>
{/if}
