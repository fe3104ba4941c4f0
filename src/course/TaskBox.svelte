<script lang="ts">
  import type { Settings } from '../core/game.ts';
  import type { Message } from '../core/message.ts';
  import { parseRecord } from '../core/record.ts';
  import type { Session } from '../inspector/session.svelte.ts';
  import type { ArrangeComponent } from '../site/game-ui.ts';
  import Icon from '../site/Icon.svelte';
  import { loadArrange } from '../games/parts.ts';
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
  let Arrange = $state<ArrangeComponent>();
  const working = $derived(started && keepsToTask(game, task, record));
  // A verdict is about one record, and goes when the record changes.
  let verdict: Verdict | undefined = $derived.by(() => void record);

  async function start(text: string): Promise<void> {
    if (task.free.length > 0) Arrange = await loadArrange(game.id);
    session.open(text);
    started = true;
  }

  /** The task's own moves are tried again if an earlier stack cut them short. */
  function change(settings: Settings): Message | undefined {
    const own = parseRecord(game, task.record).record.moves;
    const fault = session.reopen(
      { ...record, moves: own.length > record.moves.length ? own : record.moves },
      settings,
    );
    const reason = fault?.values?.reason as Message | undefined;
    // Moves that no longer fit are simply dropped, unless the stack itself is to blame.
    return reason && !game.remedy?.(reason, settings) ? undefined : (reason ?? fault);
  }

  function judge(): void {
    session.send({ type: 'goTo' });
    verdict = check(game, task, session.text);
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
  {#if working && Arrange}<Arrange settings={record.settings} keys={task.free} {change} {t} />{/if}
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
