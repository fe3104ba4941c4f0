<script lang="ts">
  import type { Translate } from '../site/language/translate.ts';

  interface Props {
    take: (sources: [name: string, blob: Blob][]) => void;
    /** With a label of its own, it takes only files. */
    label?: string;
    t: Translate;
  }

  const { take, label, t }: Props = $props();
  let pasted = $state('');
  let over = $state(false);

  function takeFiles(files?: FileList | null): void {
    if (files?.length) take([...files].map((file) => [file.name, file]));
  }

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    takeFiles(currentTarget.files);
    // So that choosing the same file again counts as a change.
    currentTarget.value = '';
  }

  /** Each paste is named by how it ends, so that the message about one does not replace that about another. */
  function takePasted(): void {
    take([[`${t('intake.pasted')} “…${pasted.trim().slice(-16)}”`, new Blob([pasted])]]);
    pasted = '';
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    over = event.type === 'dragover';
    if (event.type === 'drop') takeFiles(event.dataTransfer.files);
  }
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<label class={['drop', { over }]}>
  {label ?? t('intake.files')}<input class="visually-hidden" type="file" multiple {onchange} />
</label>
{#if !label}
  <label class="field">
    {t('intake.codes')}<textarea
      rows="2"
      spellcheck="false"
      placeholder="FACEUP1.…END"
      bind:value={pasted}></textarea>
  </label>
  <button disabled={!pasted.trim()} onclick={takePasted}>
    {t('intake.read')}
  </button>
{/if}

<style>
  .drop {
    position: relative;
    display: block;
    padding: 1rem;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--brand);
    font-weight: 550;
    text-align: center;
    cursor: pointer;
  }
  .drop:is(.over, :hover, :focus-within) {
    border-color: var(--brand);
    border-style: solid;
    background: var(--brand-wash);
  }
</style>
