<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { writeRecord } from '../core/record.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import SettingsEditor from './SettingsEditor.svelte';
  import { keepsToTask, type LessonTask } from '../engine/check-task.ts';
  import Hints from './Hints.svelte';
  import NextLink from './NextLink.svelte';
  import type { TextWithoutBeats, NextLesson } from './lesson.ts';
  import type { Bookmark } from './bookmark.ts';
  import type { Work } from './progress.ts';

  interface Props {
    /** The lesson's id. */
    id: string;
    session: Session;
    task: LessonTask;
    text: TextWithoutBeats;
    work: Work;
    save: (work: Work) => void;
    bookmark: Bookmark;
    next: NextLesson;
    /** A link has opened a game other than the student's own. */
    showingOtherGame: boolean;
  }

  const PLACEHOLDER = /\{([\w.-]+)\}/g;

  let {
    id,
    session,
    task,
    text,
    work,
    save,
    bookmark,
    next,
    showingOtherGame = $bindable(),
  }: Props = $props();
  const { t, game, record, scene } = $derived(session);

  /** The student's own game is on the table, or has been since this opened. */
  let begun = $state(false);
  const answer = $derived(writeRecord({ ...record, at: undefined, changes: undefined }));
  const isOnTask = $derived(begun && !showingOtherGame && keepsToTask(game, task, record));
  // Marking replays an answer with the original rules, so one that needs edited rules does not
  // count.
  const mayCount = $derived(isOnTask && !record.changes && !session.loading);
  /** The latest answer that was found to be right. */
  let rightAnswer = $state<string>();
  const isRight = $derived(mayCount && rightAnswer === answer);
  $effect(() => {
    const asked = answer;
    if (!mayCount) return;
    void untrack(() => session.ask('checkTask', task, asked)).then((result) => {
      if (result === 'right') rightAnswer = asked;
    });
  });
  const showSuccess = $derived(isRight && scene.turn.live);
  /** The answer that the student asked for feedback on. The feedback is hidden when the answer changes. */
  let feedbackFor = $state<string>();
  let status: HTMLElement;

  const savedRecord = (): string => bookmark.read().task ?? work.answer ?? task.record;

  function start(text: string): void {
    session.open(text);
    showingOtherGame = false;
    feedbackFor = undefined;
    begun = true;
  }

  let otherTasks = $state.raw(untrack(() => bookmark.read().otherTasks ?? []));

  /** The attempt that is put aside takes the other's place in the list. */
  function swapWith(index: number): void {
    const other = otherTasks[index];
    otherTasks = otherTasks.with(index, savedRecord());
    bookmark.write({ task: other, otherTasks });
    start(other);
  }

  function showFeedback(): void {
    const names = [...text.wrong.matchAll(PLACEHOLDER)].map(([, name]) => name);
    session.send({ type: 'measure', names });
    save({ answer, passed: false });
    feedbackFor = answer;
  }

  // After a reload, the link holds the student's own game.
  onMount(() => {
    if (!showingOtherGame) start(savedRecord());
    else if (answer === savedRecord()) {
      showingOtherGame = false;
      begun = true;
    }
  });

  $effect(() => {
    if (isOnTask && !record.changes) bookmark.write({ task: answer });
  });
  $effect(() => {
    if (isRight && untrack(() => !work.passed || work.answer !== answer))
      untrack(() => save({ answer, passed: true }));
  });
  $effect(() => {
    if (showSuccess || feedbackFor === answer) status.scrollIntoView({ block: 'nearest' });
  });

  function describe(value: unknown): string {
    if (Array.isArray(value)) return value.map(describe).join(' ') || '–';
    if (typeof value === 'number') return t('number', { value });
    if (typeof value !== 'string') return '–';
    const groups = [...(game.words.vocabulary ?? []), 'state'];
    const name = groups.map((group) => t.find(`${group}.${value}`)).find(Boolean);
    return name ?? game.table.token?.(value)?.text ?? value;
  }

  const whatHappened = $derived(
    scene.measures &&
      text.wrong.replace(PLACEHOLDER, (_, name: string) => describe(scene.measures?.[name])),
  );
</script>

<div role="status" bind:this={status}>
  {#if showSuccess}
    <p class="praise"><Icon name="yes" /> {t('lesson.passed')}</p>
  {:else if isOnTask && record.changes}
    <p class="problem">
      {t('lesson.changedRules')}
      <button class="link" onclick={() => session.changeRules()}>{t('lesson.trueRules')}</button>
    </p>
  {:else if isOnTask && feedbackFor === answer}
    <p class="problem">{t('lesson.notYet')} {whatHappened}</p>
  {/if}
  {#if showSuccess || (work.passed && !isRight)}
    <p>
      <NextLink
        {id}
        href={next.href}
        label={t('lesson.onTo', { title: next.title })}
        locale={session.assets.locale}
        {t}
      />
    </p>
  {/if}
</div>
{#if isOnTask}<SettingsEditor {session} start={task.record} keys={task.free} />{/if}
<div class="row">
  {#if !isOnTask}
    <button class="primary" onclick={() => start(savedRecord())}>{t('lesson.backToTask')}</button>
  {:else if !isRight && !record.changes}
    <button onclick={showFeedback}>{t('lesson.howClose')}</button>
  {/if}
  <button onclick={() => start(task.record)}>{t('lesson.resetTask')}</button>
  {#if work.passed && work.answer !== answer}
    <button onclick={() => start(work.answer ?? '')}>{t('lesson.myAnswer')}</button>
  {/if}
  {#each otherTasks.keys() as index (index)}
    <button class="once" onclick={() => swapWith(index)}>
      {t('lesson.otherAttempt', { number: index + 1 })}
    </button>
  {/each}
</div>
<Hints hints={text.hints} {t} />
