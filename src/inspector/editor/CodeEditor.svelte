<script lang="ts">
  import { EditorView, keymap } from '@codemirror/view';
  import { onMount } from 'svelte';
  import type { LanguageSyntax } from '../../languages/language-editor.ts';
  import { baseExtensions, showDiagnostics } from './extensions.ts';
  import './editor.css';
  import { tabKey } from './tab-key.ts';

  interface Props {
    code: string;
    change: (code: string) => void;
    run: () => void;
    fault?: { line: number; text: string };
    label: string;
    syntax: LanguageSyntax;
  }

  const { code, change, run, fault, label, syntax }: Props = $props();
  let parent: HTMLElement;
  let view = $state.raw<EditorView>();

  /** Returning true tells CodeMirror that the key was handled. */
  function runFromKey(): boolean {
    run();
    return true;
  }

  onMount(() => {
    view = new EditorView({
      parent,
      doc: code,
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run: runFromKey }]),
        syntax.indentsByHand ? tabKey() : [],
        baseExtensions(label, syntax),
        // The line being typed stays clear of the bar under the editor.
        EditorView.scrollMargins.of(() => ({
          bottom: parent.parentElement?.querySelector('.next-step')?.clientHeight,
        })),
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
    if (view) showDiagnostics(view, fault ? [{ ...fault, severity: 'error' }] : []);
  });
</script>

<div class="code-editor" bind:this={parent}></div>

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
</style>
