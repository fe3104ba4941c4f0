<script lang="ts">
  import { writeRecord } from '../core/record.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import Arranger from './Arranger.svelte';
  import { check, keepsToTask, type Verdict } from './check.ts';
  import Hints from './Hints.svelte';
  import type { LessonText, Task } from './lesson.ts';
  import type { Work } from './progress.ts';

  interface Props {
    session: Session;
    task: Task;
    text: LessonText;
    work: Work;
    save: (work: Work) => void;
  }

  const SLOT = /\{([\w.-]+)\}/g;

  const { session, task, text, work, save }: Props = $props();
  const { t, game, record, scene } = $derived(session);

  let started = $state(false);
  const working = $derived(started && keepsToTask(game, task, record));
  const answer = $derived(writeRecord({ ...record, at: undefined }));
  /** A verdict is about one answer, and goes when the answer changes. */
  let judged = $state.raw<{ answer: string; verdict: Verdict | 'changed' }>();
  const verdict = $derived(judged?.answer === answer ? judged.verdict : undefined);

  function start(text: string): void {
    session.open(text);
    [started, judged] = [true, undefined];
  }

  function judge(): void {
    // Marking plays an answer by the true rules, so one that leans on others is not kept.
    judged = { answer, verdict: record.changes ? 'changed' : check(game, task, answer) };
    if (record.changes) return;
    session.send({
      type: 'measure',
      names: [...text.wrong.matchAll(SLOT)].map(([, name]) => name),
    });
    save({ answer, passed: judged.verdict === 'right' });
  }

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

{#if working}<Arranger {session} start={task.record} keys={task.free} />{/if}
<div class="row">
  <button class="primary" onclick={() => (working ? judge() : start(task.record))}>
    {t(working ? 'lesson.check' : 'lesson.startTask')}
  </button>
  {#if working}
    <button onclick={() => start(task.record)}>{t('lesson.resetTask')}</button>
  {:else if work.answer}
    <button onclick={() => start(work.answer ?? '')}>{t('lesson.myAnswer')}</button>
  {/if}
</div>
<div role="status">
  {#if verdict === 'right'}
    <p class="praise"><Icon name="yes" /> {t('lesson.passed')}</p>
  {:else if verdict === 'changed'}
    <p class="problem">
      {t('lesson.changedRules')}
      <button class="link" onclick={() => session.changeRules()}>{t('lesson.trueRules')}</button>
    </p>
  {:else if verdict}
    <p class="problem">{t('lesson.notYet')} {whatHappened}</p>
  {/if}
</div>
<Hints hints={text.hints} {t} />
