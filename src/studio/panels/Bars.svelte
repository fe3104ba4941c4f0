<script lang="ts">
  interface Props {
    title: string;
    /** Each bar's name, and how many games it stands for. */
    bars: [name: string, games: number][];
  }

  const { title, bars }: Props = $props();
  const counts = $derived(bars.map(([, games]) => games));
  const total = $derived(counts.reduce((sum, games) => sum + games, 0));

  function percent(games: number): string {
    const rounded = Math.round((100 * games) / total);
    return rounded === 0 && games > 0 ? '<1%' : `${rounded}%`;
  }
</script>

<!-- The plot is its own table of figures. -->
<table>
  <caption>{title}</caption>
  <tbody>
    {#each bars as [name, games] (name)}
      <tr>
        <th scope="row">{name}</th>
        <td><span style:--share={games / Math.max(...counts)}></span>{percent(games)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    flex: 1 1 15rem;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  caption {
    margin-bottom: 0.3rem;
    font-weight: 700;
    text-align: left;
  }
  th {
    padding-right: 0.5rem;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }
  td {
    width: 100%;
    padding: 0.1rem 0;
    border-left: 1px solid var(--edge);
    color: var(--soft);
    white-space: nowrap;
  }
  span {
    display: inline-block;
    width: calc(var(--share) * (100% - 3.2rem));
    height: 1.05rem;
    margin-right: 0.4rem;
    border-radius: 0 0.2rem 0.2rem 0;
    background: var(--brand);
    vertical-align: middle;
  }
</style>
