<script lang="ts">
  import DataTree from './DataTree.svelte';
  import type { PanelProps, Tokens } from './panel.ts';

  interface Props extends Omit<PanelProps, 'send'> {
    tokens?: Tokens;
    /** The names that a lesson is speaking of. They come first, and open. */
    spoken?: string[];
  }

  const { scene, t, tokens, spoken = [] }: Props = $props();
  const first = $derived(Object.entries(scene.view).filter(([key]) => spoken.includes(key)));
</script>

<p class="legend">{t('data.legend')}</p>
<DataTree
  value={{ ...Object.fromEntries(first), ...scene.view }}
  opened={spoken}
  before={scene.before}
  {tokens}
  {t}
/>
