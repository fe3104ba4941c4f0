<script lang="ts">
  import type { MatchSummary } from '../../game-file/players/match-result.ts';
  import type { Translate } from '../../site/language/translate.ts';

  interface Props {
    summary: MatchSummary;
    open: (record: string) => void;
    t: Translate;
  }

  /** The games of a match that are worth a look. */
  const { summary, open, t }: Props = $props();
  const { fault, crash, lost } = $derived(summary);
</script>

{#if crash}
  <p class="problem">
    {t('computer.gameCrashed')}
    {t(crash.why)}
    <button onclick={() => open(crash.record)}>{t('playtest.open')}</button>
  </p>
{/if}
{#if fault}
  <p class="problem">
    {t('computer.faults', { count: fault.games })}
    {t(fault.why)}
    <button onclick={() => open(fault.record)}>{t('playtest.open')}</button>
  </p>
{:else if lost.length > 0}
  <p class="row">
    {t('computer.lostGames')}
    {#each lost as { record, moves }, index (index)}
      <button onclick={() => open(record)}>{t('computer.lostGame', { moves })}</button>
    {/each}
  </p>
{/if}
