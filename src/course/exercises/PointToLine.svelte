<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Translate } from '../../site/language/translate.ts';
  import NextStep from '../../site/widgets/NextStep.svelte';
  import CodeLine from './CodeLine.svelte';
  import { showPanel } from './show-panel.ts';

  interface Props {
    code: string;
    culprits: number[];
    pass: (answer: string) => void;
    outcome: Snippet;
    t: Translate;
  }

  const { code, culprits, pass, outcome, t }: Props = $props();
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
      <small>{index + 1}</small><CodeLine {text} />
    </button>
  {/each}
</div>
<NextStep>
  <div role="status">
    {#if chosen}<p class={right ? 'praise' : 'problem'}>
        {t(right ? 'hunt.rightLine' : 'hunt.wrongLine', { line: chosen })}
      </p>{/if}
  </div>
  {@render outcome()}
  <button class="on-phone" onclick={() => showPanel('.panel.code')}>{t('hunt.seeValues')}</button>
</NextStep>
