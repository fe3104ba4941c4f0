<script lang="ts">
  import type { Translate } from '../../site/language/translate.ts';
  import { keyOf, labelOf, type Student } from '../student.ts';
  import type { Choices } from './gradebook.ts';

  interface Props {
    /** How the hand-in was signed. */
    signed: Student;
    students: Student[];
    likely?: Student[];
    choose: (choice: Choices[string]) => void;
    t: Translate;
  }

  const MOST_LIKELY = 3;

  const { signed, students, likely = [], choose, t }: Props = $props();
  const everyone = $derived([signed, ...students.filter((each) => keyOf(each) !== keyOf(signed))]);
  // A press confirms it, since the arrow keys change a list's value as they pass through it.
  let picked = $state('');
</script>

<span class="row">
  {#each likely.slice(0, MOST_LIKELY) as student (keyOf(student))}
    <button class="once" onclick={() => choose(student)}>
      {t('mark.giveTo', { who: labelOf(student) })}
    </button>
  {/each}
  <select aria-label={t('mark.whose', { who: labelOf(signed) })} bind:value={picked}>
    <option value="">{t('mark.assign')}</option>
    {#each everyone as student (keyOf(student))}
      <option value={keyOf(student)}>{labelOf(student)}</option>
    {/each}
  </select>
  {#if picked}
    <button
      class="primary once"
      onclick={() => choose(everyone.find((each) => keyOf(each) === picked))}
    >
      {t('mark.give')}
    </button>
  {/if}
  <button class="once" onclick={() => choose('removed')}>{t('mark.remove')}</button>
</span>

<style>
  .row {
    margin: 0.2rem 0;
    font-size: var(--least);
  }
  select {
    width: 8.5rem;
  }
  button {
    white-space: normal;
  }
</style>
