<script lang="ts">
  import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
  import { javascript } from '@codemirror/lang-javascript';
  import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorView, keymap, lineNumbers } from '@codemirror/view';
  import { onMount } from 'svelte';
  import { kinds } from '../../source/highlight.ts';

  interface Props {
    code: string;
    change: (code: string) => void;
    run: () => void;
    fault?: { line: number; text: string };
    label: string;
  }

  const { code, change, run, fault, label }: Props = $props();
  let parent: HTMLElement;
  let view = $state.raw<EditorView>();

  onMount(() => {
    // Tab is left to move the focus, so the keyboard is never trapped. Lines indent by themselves.
    const keys = [
      { key: 'Mod-Enter', run: () => (run(), true) },
      ...defaultKeymap,
      ...historyKeymap,
    ];
    view = new EditorView({
      parent,
      doc: code,
      extensions: [
        javascript({ typescript: true }),
        syntaxHighlighting(kinds),
        [
          lineNumbers(),
          history(),
          indentOnInput(),
          bracketMatching(),
          keymap.of(keys),
          EditorView.lineWrapping,
        ],
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && change(state.doc.toString()),
        ),
      ],
    });
    return () => view?.destroy();
  });

  $effect(() => {
    if (view && view.state.doc.toString() !== code)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
  });

  $effect(() => {
    if (!view) return;
    const { doc } = view.state;
    const marks = (fault ? [fault] : []).map(({ line, text }) => {
      const row = doc.line(Math.min(Math.max(line, 1), doc.lines));
      return {
        from: row.from + Math.max(0, row.text.search(/\S/)),
        to: row.to,
        severity: 'error' as const,
        message: text,
      };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  });
</script>

<div bind:this={parent}></div>

<style>
  div {
    margin: 0.5rem 0;
    border: 1px solid var(--edge);
    border-radius: 0.4rem;
    background: var(--surface);
    overflow: hidden;
  }
  div:focus-within {
    outline: 2px solid var(--next);
  }
  div :global {
    .cm-editor .cm-scroller {
      font: var(--least) / 1.5 var(--mono);
      font-variant-ligatures: none;
    }
    .cm-editor .cm-content {
      caret-color: var(--ink);
    }
    .cm-editor :is(.cm-gutters, .cm-tooltip) {
      border-color: var(--line);
      background: var(--sunken);
      color: var(--soft);
    }
    .cm-editor .cm-lintRange-error {
      background-color: var(--bad-wash);
    }
    .k {
      color: var(--keyword);
    }
    .s {
      color: var(--brand);
    }
    :is(.f, .t) {
      color: var(--next);
    }
    .c {
      color: var(--soft);
      font-style: italic;
    }
  }
</style>
