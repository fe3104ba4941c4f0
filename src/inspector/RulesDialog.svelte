<script lang="ts">
  import type { Message } from '../core/message.ts';
  import type { Translate } from '../site/language/translate.ts';
  import Dialog from '../site/widgets/Dialog.svelte';

  const {
    title,
    rules,
    close,
    t,
  }: { title?: string; rules: Message[]; close: () => void; t: Translate } = $props();
</script>

<Dialog title={title ?? t(rules[0])} {close} {t}>
  <ul>
    {#each rules.slice(1) as rule, index (index)}<li>{t(rule)}</li>{/each}
  </ul>
</Dialog>

<style>
  ul {
    margin: 0;
    padding-left: 1.2rem;
    line-height: 1.5;
  }
  li + li {
    margin-top: 0.25rem;
  }
</style>
