<script lang="ts">
  import { tick } from 'svelte';
  import { idInLang, type Lang } from '../../core/lang.ts';
  import { message, Refusal } from '../../core/message.ts';
  import { loadWork, saveWork } from '../progress.ts';
  import type { WorkshopApi } from '../../studio/workshop-api.ts';
  import { judgeStrategy, judgeTask, type TaskVerdict } from './ask-judge.ts';
  import type { PlayerTask } from './player-task.ts';
  import PlayerVerdictView from './PlayerVerdictView.svelte';
  import { taskWorkId } from './task.ts';
  import VerdictView from './VerdictView.svelte';

  interface Props {
    task: string;
    /** Given for a tournament's player, which has no folder of its own. */
    entry?: PlayerTask;
    lang: Lang;
    /** The file that the task begins with. */
    starterCode: string;
    workshop: WorkshopApi;
    /** Told whether the answer could be stored. */
    saved: (stored: boolean) => void;
  }

  const { task, entry, lang, starterCode, workshop, saved }: Props = $props();
  const { t } = $derived(workshop);
  let judged = $state.raw<{ source: string; verdict: TaskVerdict }>();
  let checking = $state(false);
  let status: HTMLElement;

  async function check(): Promise<void> {
    if (checking) return;
    const source = workshop.code();
    checking = true;
    const judging = entry ? judgeStrategy(entry, source, lang) : judgeTask(task, source, lang);
    const verdict = await judging.catch((error: unknown): TaskVerdict => ({
      kind: 'failed',
      why: error instanceof Refusal ? error.reason : message('edit.notLoaded'),
    }));
    judged = { source, verdict };
    checking = false;
    const id = idInLang(taskWorkId(task), lang);
    const passed = verdict.kind === 'passed' || undefined;
    // An answer's time decides which language's player is entered, so a failure must not change it.
    if (passed || !loadWork(id).passed) saved(saveWork(id, { answer: source, passed }));
    await tick();
    status.scrollIntoView({ block: 'nearest' });
  }
</script>

<p class="row">
  <button class="primary" aria-disabled={checking} onclick={check}>
    {checking ? t('judge.working') : t(entry ? 'judge.enter' : 'lesson.check')}
  </button>
  <button
    class="link once"
    disabled={workshop.code() === starterCode}
    onclick={() => workshop.restore(starterCode)}
  >
    {t('lesson.resetTask')}
  </button>
</p>
<div role="status" bind:this={status}>
  {#if judged && !checking}
    {#if judged.source !== workshop.code()}<p class="soft">{t('judge.changed')}</p>{/if}
    {#if 'summary' in judged.verdict}
      <PlayerVerdictView verdict={judged.verdict} open={workshop.inspectStrategy} {t} />
    {:else}
      <VerdictView
        verdict={judged.verdict}
        open={workshop.inspect}
        literal={workshop.literal}
        {t}
      />
    {/if}
  {/if}
</div>
