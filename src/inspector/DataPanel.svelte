<script lang="ts">
  import DataTree from './DataTree.svelte';
  import type { PanelProps, Tokens } from './panel.ts';

  const { scene, t, tokens }: Omit<PanelProps, 'send'> & { tokens?: Tokens } = $props();
</script>

<p class="legend">{t('data.legend')}</p>
<DataTree value={scene.view} before={scene.before} {tokens} {t} />
