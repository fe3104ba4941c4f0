<script lang="ts">
  import { withOwnRules } from '../core/tracer.ts';
  import type { Session } from '../inspector/session.svelte.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import Arranger from './Arranger.svelte';
  import { check, keepsToTask, type Verdict } from './check.ts';
  import Hints from './Hints.svelte';
  import type { LessonText, Task } from './lesson.ts';
  import { measure } from './measure.ts';
  import type { Work } from './progress.ts';
  import Prose from './Prose.svelte';

  interface Props {
    session: Session;
    task: Task;
    text: LessonText;
    work: Work;
    save: (work: Work) => void;
  }

  const { session, task, text, work, save }: Props = $props();
  const { t, game, record, kit } = $derived(session);

  let started = $state(false);
  const working = $derived(started && keepsToTask(game, task, record));
  // A verdict is about one record, and goes when the record changes.
  let verdict: Verdict | undefined = $derived.by(() => void record);

  function start(text: string): void {
    session.open(text);
    started = true;
  }

  function judge(): void {
    session.send({ type: 'goTo' });
    verdict = withOwnRules(() => check(game, task, session.text));
    save({ answer: session.text, passed: verdict === 'right' });
  }

  function inWords(value: unknown): string {
    if (Array.isArray(value)) return value.map(inWords).join(' ') || '–';
    if (typeof value === 'number') return t('number', { value });
    if (typeof value !== 'string') return '–';
    return (
      kit.strings[`piece.${value}`] ??
      game.token?.(value)?.text ??
      kit.strings[`outcome.${value}`] ??
      kit.strings[`state.${value}`] ??
      value
    );
  }

  const whatHappened = (): string =>
    text.wrong.replace(/\{([\w.-]+)\}/g, (_, name: string) =>
      inWords(measure(session.history, name)),
    );
</script>

<section class="box" aria-labelledby="task">
  <h2 id="task">
    {t('lesson.task')}
    {#if work.passed}<span class="done"><Icon name="yes" /> {t('lesson.done')}</span>{/if}
  </h2>
  <Prose html={text.task} />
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
    {:else if verdict}
      <p class="problem">{t('lesson.notYet')} {whatHappened()}</p>
    {/if}
  </div>
  <Hints hints={text.hints} {t} />
</section>

<style>
  .done {
    float: right;
    color: var(--brand);
  }
</style>
