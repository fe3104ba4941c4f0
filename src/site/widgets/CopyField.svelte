<script lang="ts">
  import type { Translate } from '../language/translate.ts';

  interface Props {
    label: string;
    text: string;
    rows?: number;
    /** Copying is the main thing to do on the page. */
    primary?: boolean;
    t: Translate;
  }

  const { label, text, rows = 2, primary = false, t }: Props = $props();
  const id = $props.id();
  let field: HTMLTextAreaElement;
  let outcome: string | undefined = $derived.by(() => {
    // Reading `text` clears the message whenever the text changes.
    void text;
    return undefined;
  });

  async function copy(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'copy.done';
    } catch {
      // Frames and plain http have no clipboard.
      outcome = 'copy.byHand';
    }
  }
</script>

<div class="row">
  <label for={id}>{label}</label>
  <span class="soft" role="status">{outcome ? t(outcome) : ''}</span>
  <button class={{ primary }} onclick={copy} aria-describedby={id}>{t('copy.button')}</button>
  <textarea {id} bind:this={field} {rows} readonly value={text}></textarea>
</div>

<style>
  div {
    margin: 0.7rem 0;
  }
  label {
    flex: 1;
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  textarea {
    width: 100%;
    background: var(--page);
    font: var(--least) var(--mono);
    font-variant-ligatures: none;
    resize: vertical;
  }
</style>
