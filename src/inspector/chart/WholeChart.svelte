<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Dialog from '../../site/widgets/Dialog.svelte';
  import ChartDrawing from './ChartDrawing.svelte';

  const { close, ...chart }: ComponentProps<typeof ChartDrawing> & { close: () => void } = $props();
  const { t } = $derived(chart);
</script>

<Dialog title={t('panel.chart')} {close} {t}>
  <p class="soft">{t('chart.legend')}</p>
  <ChartDrawing {...chart} />
</Dialog>
