<script lang="ts">
  import { scaleLinear } from 'd3-scale';

  interface Props {
    heading: string;
    unit: string;
    rows: { label: string; value?: number; chosen?: boolean; choose?: () => void }[];
    format: (value: number) => string;
  }

  const { heading, unit, rows, format }: Props = $props();
  const values = $derived([0, ...rows.map(({ value = 0 }) => value)]);
  const x = $derived(scaleLinear([Math.min(...values), Math.max(...values)], [0, 100]));
</script>

<!-- A bar chart that is also its own table. -->
<table class="figures">
  <thead><tr><th>{heading}</th><th colspan="2">{unit}</th></tr></thead>
  <tbody>
    {#each rows as { label, value, chosen, choose } (label)}
      <tr>
        <th scope="row">
          {#if choose}<button aria-pressed={chosen} onclick={choose}>
              {label}
            </button>{:else}{label}{/if}
        </th>
        <td class="plot">
          <div style:--zero="{x(0)}%">
            {#if value !== undefined}<i
                class={{ loss: value < 0 }}
                style:left="{x(Math.min(value, 0))}%"
                style:width="{Math.abs(x(value) - x(0))}%"
              ></i>{/if}
          </div>
        </td>
        <td>{value === undefined ? '…' : format(value)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    white-space: nowrap;
  }
  button {
    width: 100%;
    min-height: 1.7rem;
  }
  .plot {
    width: 100%;
  }
  div {
    position: relative;
    height: 1.2rem;
  }
  div::after {
    content: '';
    position: absolute;
    inset: -0.2rem auto -0.2rem var(--zero);
    border-left: 1px solid var(--edge);
  }
  i {
    position: absolute;
    inset-block: 0.15rem;
    min-width: 2px;
    background: var(--brand);
  }
  .loss {
    background: var(--bad);
  }
</style>
