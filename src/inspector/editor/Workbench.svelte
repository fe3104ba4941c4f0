<script lang="ts">
  import { untrack } from 'svelte';
  import type { Message } from '../../core/message.ts';
  import {
    currentStudent,
    draftsOf,
    fieldsOf,
    readItem,
    writeItem,
  } from '../../site/browser/storage.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import CodeEditor from './CodeEditor.svelte';

  interface Props {
    /** The rule being rewritten. */
    name: string;
    /** The code to begin from, and where its draft is kept. */
    start: string;
    draftId: string;
    /** Shown instead of `start` when this browser has no draft. */
    resume?: string;
    /** The code that the game is running, which comes before a draft that was not written over it. */
    running?: string;
    action: string;
    /** Returns what is wrong with the code. */
    run: (code: string) => Promise<Message | undefined>;
    edited?: (code: string) => void;
    startOver: () => void;
    t: Translate;
  }

  const props: Props = $props();
  const { name, start, draftId, resume, running } = untrack(() => props);
  const { t } = $derived(props);
  const key = draftsOf(currentStudent()) + draftId;
  const stored = fieldsOf(readItem(key));
  const draft = typeof stored.code === 'string' ? stored.code : undefined;
  const isOwn = stored.over === running;

  let code = $state((isOwn ? undefined : running) ?? draft ?? resume ?? start);
  /** The latest run. What it found is shown only while the code is still the same. */
  let ran = $state.raw<{ code: string; problem?: Message }>();
  let busy = $state(false);

  const fault = $derived.by(() => {
    const problem = ran?.code === code ? ran.problem : undefined;
    if (!problem) return undefined;
    const line = Number(problem.values?.line);
    return {
      line: line || 1,
      text: `${line ? t('edit.line', { line }) : ''} ${t(problem)}`.trim(),
    };
  });

  function change(text: string): void {
    code = text;
    writeItem(key, { v: 1, code, over: props.running });
    props.edited?.(code);
  }

  async function run(): Promise<void> {
    if (busy) return;
    const tried = code;
    [busy, ran] = [true, undefined];
    try {
      ran = { code: tried, problem: await props.run(tried) };
    } finally {
      busy = false;
    }
  }

  function startOver(): void {
    change(start);
    props.startOver();
  }
</script>

<CodeEditor {code} {change} {run} {fault} label={t('edit.label', { name })} />
<p class="problem" role="alert">{fault?.text}</p>
<div class="row">
  <button class="primary" aria-disabled={busy} title="Ctrl+Enter" onclick={run}>
    {busy ? t('edit.running') : props.action}
  </button>
  <button onclick={startOver}>{t('edit.startOver')}</button>
  {#if draft && draft !== start && draft !== code && draft !== running && running && !isOwn}
    <button onclick={() => change(draft)}>{t('edit.myDraft')}</button>
  {/if}
</div>
