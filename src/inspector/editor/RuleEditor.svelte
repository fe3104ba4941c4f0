<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { storedLang, type Lang } from '../../core/lang.ts';
  import type { Message } from '../../core/message.ts';
  import { loadSyntax } from '../../languages/load-editor.ts';
  import { readDraft } from '../../storage/draft.ts';
  import { historyAfterEdit } from '../../storage/history.ts';
  import { keyPrefix } from '../../storage/owner.ts';
  import { writeItem } from '../../storage/storage.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import NextStep from '../../site/widgets/NextStep.svelte';
  import CodeEditor from './CodeEditor.svelte';

  interface Props {
    /** The rule being rewritten. */
    name: string;
    lang: Lang;
    /** The code to begin from, and where its draft is kept. */
    start: string;
    draftId: string;
    /** An exercise's stored answer, which is shown instead of `start` when this browser has no draft. */
    answered?: { answer?: string; passed?: boolean; others?: string[] };
    /**
     * The code that the game is running. It is shown instead of a draft that was started from other
     * code.
     */
    running?: string;
    action: string;
    /** Returns what is wrong with the code. */
    run: (code: string) => Promise<Message | undefined>;
    edited?: (code: string) => void;
    notStored?: () => void;
    startOver: () => void;
    /** An exercise's verdict, and its way on once it `isPassed`. */
    outcome?: Snippet;
    isPassed?: boolean;
    t: Translate;
  }

  const props: Props = $props();
  const { name, lang, start, draftId, running } = untrack(() => props);
  const { t, answered } = $derived(props);
  const key = (): string => keyPrefix('draft') + draftId;
  const stored = readDraft(key());
  const draft = stored.code;
  const draftIsForRunningCode = stored.over === running;

  let code = $state(
    (draftIsForRunningCode ? undefined : running) ??
      draft ??
      untrack(() => answered?.answer) ??
      start,
  );
  /** The draft as this editor last knew it. If it differs now, another tab has written it. */
  let lastSeenDraft = draft;
  /** Drafts from another device or tab, and those that were put aside to open another. */
  let otherDrafts = $state.raw(stored.others ?? []);
  const passing = $derived(answered?.passed ? answered.answer : undefined);
  const versions = $derived(
    [...new Set([...otherDrafts, ...(answered?.others ?? [])])].filter(
      (version) => ![code, passing, start].includes(version),
    ),
  );
  /** The latest run. What it found is shown only while the code is still the same. */
  let lastRun = $state.raw<{ code: string; problem?: Message }>();
  let busy = $state(false);

  const fault = $derived.by(() => {
    const problem = lastRun?.code === code ? lastRun.problem : undefined;
    if (!problem) return undefined;
    const line = Number(problem.values?.line);
    return {
      line: line || 1,
      text: `${line ? t('edit.line', { line }) : ''} ${t(problem)}`.trim(),
    };
  });

  function change(text: string, putAside: string[] = []): void {
    const now = readDraft(key());
    const theirs = now.code !== undefined && now.code !== lastSeenDraft ? [now.code] : [];
    const all = new Set([...(now.others ?? []), ...theirs, ...putAside]);
    const history = historyAfterEdit({ text: now.code ?? start, history: now.history }, text);
    otherDrafts = [...all].filter((version) => version !== text);
    code = text;
    lastSeenDraft = text;
    props.edited?.(code);
    if (
      !writeItem(key(), {
        v: 1,
        code,
        lang: storedLang(lang),
        over: props.running,
        history,
        others: otherDrafts,
      })
    )
      props.notStored?.();
  }

  async function run(): Promise<void> {
    if (busy) return;
    const tried = code;
    busy = true;
    lastRun = undefined;
    try {
      lastRun = { code: tried, problem: await props.run(tried) };
    } finally {
      busy = false;
    }
  }

  function startOver(): void {
    change(start);
    props.startOver();
  }
</script>

{#await loadSyntax(lang) then syntax}
  <CodeEditor {code} {syntax} {change} {run} {fault} label={t('edit.label', { name })} />
  {#if syntax.indentsByHand}<small class="soft">{t('edit.keys')}</small>{/if}
{:catch}
  <p class="problem">{t('edit.notLoaded')}</p>
{/await}
<NextStep>
  <p class="problem" role="alert">{fault?.text}</p>
  {@render props.outcome?.()}
  <button
    class={{ primary: !props.isPassed }}
    aria-disabled={busy}
    title="Ctrl+Enter"
    onclick={run}
  >
    {busy ? t('edit.running') : props.action}
  </button>
</NextStep>
<div class="row">
  <button onclick={startOver}>{t('edit.startOver')}</button>
  {#if draft && draft !== start && draft !== code && draft !== running && running && !draftIsForRunningCode}
    <button onclick={() => change(draft)}>{t('edit.myDraft')}</button>
  {/if}
  {#if passing && passing !== code}
    <button onclick={() => change(passing, [code])}>{t('edit.myPass')}</button>
  {/if}
  {#each versions as version, index (version)}
    <button class="once" onclick={() => change(version, [code])}>
      {t('edit.version', { number: index + 1 })}
    </button>
  {/each}
</div>
