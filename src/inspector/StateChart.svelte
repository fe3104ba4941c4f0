<script lang="ts">
  import type { Box, Chart } from '../source/kit.ts';
  import { take, type PanelProps } from './panel.ts';

  const props: PanelProps & { chart: Chart } = $props();
  const { scene, chart, t } = $derived(props);
  const { state, fired, arrows, ruledOut } = $derived(scene);
  const [, , width, height] = $derived(chart.viewBox);

  const statuses: Record<string, string> = $derived(
    Object.fromEntries([
      ...arrows.map(({ arrow, status }) => [arrow.id, status]),
      ...ruledOut.map((id) => [id, 'ruledOut']),
    ]),
  );
  // Lanes are shared, so the arrows that matter are drawn once more, on top.
  const withStatus = (wanted: (id: string) => boolean): Chart['arrows'] =>
    chart.arrows.filter(({ id }) => wanted(id));

  function press(id: string): void {
    const offer = arrows.find(({ arrow }) => arrow.id === id);
    if (offer) take(props, offer);
  }
</script>

{#snippet boxed(label: string, [x, y, width, height]: Box, radius: number)}
  <rect {x} {y} {width} {height} rx={radius} />
  <text x={x + width / 2} y={y + height / 2}>{label}</text>
{/snippet}

{#snippet line({ path, tip: [x, y, angle] }: Chart['arrows'][number], status?: string)}
  <g class={['line', status]}>
    <path d={path} />
    <path class="tip" d="M0 0-6-3v6z" transform="translate({x} {y}) rotate({angle})" />
  </g>
{/snippet}

<svg
  viewBox={chart.viewBox.join(' ')}
  style:max-width="{width / 10}rem"
  style:max-height="{height / 10}rem"
  role="img"
  aria-label={t('chart.summary', { state: t(`state.${state}`) })}
>
  <g>
    {#each chart.arrows as arrow (arrow.id)}{@render line(
        arrow,
        statuses[arrow.id] === 'legal' ? '' : statuses[arrow.id],
      )}{/each}
  </g>
  <g>
    {#each withStatus((id) => statuses[id] === 'legal') as arrow (arrow.id)}{@render line(
        arrow,
        'legal',
      )}{/each}
    {#each withStatus((id) => id === fired) as arrow (arrow.id)}{@render line(
        arrow,
        'fired',
      )}{/each}
  </g>
  {#each chart.states as { id, label, box } (id)}
    <g class={['state', { current: id === state }]} data-state={id}>
      <title>{id}</title>
      {@render boxed(label, box, 7)}
    </g>
  {/each}
  {#each chart.arrows as { id, label, box } (id)}
    <!-- The keyboard has the same arrows in the Transitions panel. -->
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
    <g
      class={['arrow', statuses[id], { fired: id === fired }]}
      data-arrow={id}
      onclick={() => press(id)}
    >
      {@render boxed(label, box, 7)}
    </g>
  {/each}
</svg>
<p class="legend">
  <span class="fired">{t('chart.fired')}</span>
  <span class="legal">{t('chart.open')}</span>
  <span class="blocked">{t('chart.shut')}</span>
</p>

<style>
  svg {
    flex: 1;
    width: calc(100% - 0.5rem);
    min-height: 0;
    margin: auto;
    padding-top: 0.35rem;
  }
  text {
    fill: var(--soft);
    font-size: 11px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    dominant-baseline: central;
  }
  .state rect {
    fill: var(--sunken);
    stroke: var(--edge);
    stroke-width: 0.75;
  }
  .state text {
    fill: var(--ink);
    font-size: 12px;
    font-weight: 600;
  }
  .current rect {
    fill: var(--now-fill);
    stroke: var(--now);
    stroke-width: 2;
  }
  .current text {
    fill: #2b1c00;
  }
  .line {
    --stroke: var(--edge);
    fill: none;
    stroke: var(--stroke);
  }
  .tip {
    fill: var(--stroke);
    stroke-dasharray: none;
  }
  .line.legal {
    --stroke: var(--next);
    stroke-width: 1.4;
  }
  .line.blocked {
    stroke-dasharray: 3 2;
  }
  .line.ruledOut {
    opacity: 0.3;
  }
  .line.fired {
    --stroke: var(--now);
    stroke-width: 2.2;
  }
  .arrow rect {
    fill: var(--surface);
  }
  .arrow:is(.legal, .blocked) {
    cursor: pointer;
  }
  .arrow.legal text {
    fill: var(--next);
  }
  .arrow.blocked text,
  span.blocked {
    text-decoration: line-through;
  }
  .arrow.ruledOut text {
    opacity: 0.5;
    font-style: italic;
  }
  .arrow.legal rect {
    fill: var(--next-wash);
    stroke: var(--next);
  }
  .arrow.fired rect {
    fill: var(--now-fill);
  }
  .arrow.fired text {
    fill: #2b1c00;
    text-decoration: none;
  }
  .legend {
    display: flex;
    justify-content: center;
    gap: 0.6rem;
    padding: 0.15rem 0 0.25rem;
    font-size: 0.68rem;
  }
  span {
    padding: 0 0.4rem;
    border-radius: 1rem;
  }
  span.fired {
    background: var(--now-fill);
    color: #2b1c00;
    font-weight: 600;
  }
  span.legal {
    background: var(--next-wash);
    color: var(--next);
    box-shadow: 0 0 0 1px var(--next);
  }
</style>
