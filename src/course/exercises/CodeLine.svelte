<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<code style:--indent="{Math.max(0, text.search(/\S/)) + 4}ch">{text}</code>

<style>
  /* The rest of a wrapped line stands further in than its start. */
  code {
    display: block;
    padding-left: var(--indent);
    text-indent: calc(-1 * var(--indent));
    white-space: pre-wrap;
  }
</style>
