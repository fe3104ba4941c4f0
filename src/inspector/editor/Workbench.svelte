<script lang="ts">
  import { untrack } from 'svelte';
  import { message, Refusal, type Message } from '../../core/message.ts';
  import { brief } from '../../sandbox/faults.ts';
  import {
    currentStudent,
    draftsOf,
    fieldsOf,
    readItem,
    writeItem,
  } from '../../site/browser/storage.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import { Edits } from '../edits.svelte.ts';
  import type { Session } from '../session.svelte.ts';
  import CodeEditor from './CodeEditor.svelte';
  import { versionOf } from './version.ts';

  interface Props {
    session: Session;
    /** The rule being rewritten. */
    name: string;
    /** The code to begin from, and where its draft is kept. */
    start: string;
    draftId: string;
    /** Shown instead of `start` when this browser has no draft. */
    resume?: string;
    action: string;
    /** Sees the code first. What it returns stops the code from being run in the game. */
    vet?: (code: string) => Promise<Message | undefined>;
    /** Told when the game is running on the code with no fault. */
    running?: () => void;
    t: Translate;
  }

  const props: Props = $props();
  const { session, name, start, draftId, resume } = untrack(() => props);
  const { t } = $derived(props);
  const key = draftsOf(currentStudent()) + draftId;
  const draft = fieldsOf(readItem(key)).code;

  let code = $state(typeof draft === 'string' ? draft : (resume ?? start));
  let fault = $state.raw<{ line: number; text: string }>();
  let busy = $state(false);

  function change(text: string): void {
    [code, fault] = [text, undefined];
    writeItem(key, { v: 1, code });
  }

  function show(reason: Message, args?: unknown[]): string {
    const line = Number(reason.values?.line ?? 1);
    const call = args && t('edit.calledAs', { call: `${name}(${args.map(brief).join(', ')})` });
    fault = {
      line,
      text: [reason.values?.line && t('edit.line', { line }), t(reason), call]
        .filter(Boolean)
        .join(' '),
    };
    return fault.text;
  }

  async function run(): Promise<void> {
    if (busy) return;
    [busy, fault] = [true, undefined];
    const edits = session.edits ?? new Edits(session);
    try {
      const refused = await props.vet?.(code);
      if (refused) return void show(refused);
      edits.apply(
        name,
        await versionOf(name, session.kit.listings[name], code, (reason, args) =>
          edits.reset(show(reason, args)),
        ),
      );
      // The panels call the rule too as they redraw.
      await new Promise((resolve) => setTimeout(resolve));
      if (edits.mine[name]) props.running?.();
      else fault ??= { line: 1, text: edits.notice };
    } catch (error) {
      show(error instanceof Refusal ? error.reason : message('edit.notLoaded'));
    } finally {
      busy = false;
    }
  }

  function startOver(): void {
    change(start);
    session.edits?.reset();
  }
</script>

<CodeEditor {code} {change} {run} {fault} label={t('edit.label', { name })} />
<p class="problem" role="alert">{fault?.text}</p>
<div class="row">
  <button class="primary" aria-disabled={busy} title="Ctrl+Enter" onclick={run}>
    {props.action}
  </button>
  <button onclick={startOver}>{t('edit.startOver')}</button>
</div>
