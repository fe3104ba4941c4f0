<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { writeRecord } from '../core/record.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import Arranger from './Arranger.svelte';
  import { check, keepsToTask } from './check.ts';
  import Hints from './Hints.svelte';
  import type { BareText, NextLesson, Task } from './lesson.ts';
  import type { Place } from './place.ts';
  import type { Work } from './progress.ts';

  interface Props {
    session: Session;
    task: Task;
    text: BareText;
    work: Work;
    save: (work: Work) => void;
    place: Place;
    next: NextLesson;
    /** A link has put another game on the table than the student's own. */
    away: boolean;
  }

  const SLOT = /\{([\w.-]+)\}/g;

  let { session, task, text, work, save, place, next, away = $bindable() }: Props = $props();
  const { t, game, record, scene } = $derived(session);

  /** The student's own game is on the table, or has been since this opened. */
  let begun = $state(false);
  const answer = $derived(writeRecord({ ...record, at: undefined, changes: undefined }));
  const working = $derived(begun && !away && keepsToTask(game, task, record));
  // Marking plays an answer by the true rules, so one that leans on others does not count.
  const isRight = $derived(working && !record.changes && check(game, task, answer) === 'right');
  const praised = $derived(isRight && scene.turn.live);
  /** The answer about which the student has asked. What they were told goes when it changes. */
  let asked = $state<string>();
  let status: HTMLElement;

  const kept = (): string => String(place.read().task ?? work.answer ?? task.record);

  function start(text: string): void {
    session.open(text);
    [away, asked] = [false, undefined];
    begun = true;
  }

  function ask(): void {
    const names = [...text.wrong.matchAll(SLOT)].map(([, name]) => name);
    session.send({ type: 'measure', names });
    save({ answer, passed: false });
    asked = answer;
  }

  // After a reload, the link holds the student's own game.
  onMount(() => {
    if (!away) start(kept());
    else if (answer === kept()) [away, begun] = [false, true];
  });

  $effect(() => {
    if (working && !record.changes) place.write({ task: answer });
  });
  $effect(() => {
    if (isRight && untrack(() => !work.passed || work.answer !== answer))
      untrack(() => save({ answer, passed: true }));
  });
  $effect(() => {
    if (praised || asked === answer) status.scrollIntoView({ block: 'nearest' });
  });

  function inWords(value: unknown): string {
    if (Array.isArray(value)) return value.map(inWords).join(' ') || '–';
    if (typeof value === 'number') return t('number', { value });
    if (typeof value !== 'string') return '–';
    const groups = [...(game.words.vocabulary ?? []), 'state'];
    const name = groups.map((group) => t.find(`${group}.${value}`)).find(Boolean);
    return name ?? game.table.token?.(value)?.text ?? value;
  }

  const whatHappened = $derived(
    scene.measures &&
      text.wrong.replace(SLOT, (_, name: string) => inWords(scene.measures?.[name])),
  );
</script>

<div role="status" bind:this={status}>
  {#if praised}
    <p class="praise"><Icon name="yes" /> {t('lesson.passed')}</p>
  {:else if working && record.changes}
    <p class="problem">
      {t('lesson.changedRules')}
      <button class="link" onclick={() => session.changeRules()}>{t('lesson.trueRules')}</button>
    </p>
  {:else if working && asked === answer}
    <p class="problem">{t('lesson.notYet')} {whatHappened}</p>
  {/if}
  {#if praised || (work.passed && !isRight)}
    <p><a class="button primary" href={next.href}>{t('lesson.onTo', { title: next.title })}</a></p>
  {/if}
</div>
{#if working}<Arranger {session} start={task.record} keys={task.free} />{/if}
<div class="row">
  {#if !working}
    <button class="primary" onclick={() => start(kept())}>{t('lesson.backToTask')}</button>
  {:else if !isRight && !record.changes}
    <button onclick={ask}>{t('lesson.howClose')}</button>
  {/if}
  <button onclick={() => start(task.record)}>{t('lesson.resetTask')}</button>
  {#if work.passed && work.answer !== answer}
    <button onclick={() => start(work.answer ?? '')}>{t('lesson.myAnswer')}</button>
  {/if}
</div>
<Hints hints={text.hints} {t} />
