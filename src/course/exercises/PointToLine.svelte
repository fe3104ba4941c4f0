<script lang="ts">
  import type { Translate } from '../../site/language/translate.ts';

  const {
    code,
    culprits,
    pass,
    t,
  }: { code: string; culprits: number[]; pass: (answer: string) => void; t: Translate } = $props();
  let chosen = $state<number>();
  const right = $derived(culprits.includes(chosen ?? 0));

  function choose(line: number): void {
    chosen = line;
    if (right) pass(String(line));
  }
</script>

<p>{t('hunt.point')}</p>
<div class="lines">
  {#each code.split('\n') as text, index (index)}
    <button
      aria-pressed={chosen === index + 1}
      class={{ wrong: chosen === index + 1 && !right }}
      onclick={() => choose(index + 1)}
    >
      <small>{index + 1}</small><code>{text}</code>
    </button>
  {/each}
</div>
<div role="status">
  {#if chosen}<p class={right ? 'praise' : 'problem'}>
      {t(right ? 'hunt.rightLine' : 'hunt.wrongLine', { line: chosen })}
    </p>{/if}
</div>
