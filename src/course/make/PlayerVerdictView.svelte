<script lang="ts">
  import type { Translate } from '../../site/language/translate.ts';
  import MatchGames from '../../studio/computer/MatchGames.svelte';
  import type { PlayerVerdict } from './player-task.ts';

  interface Props {
    verdict: PlayerVerdict;
    open: (record: string) => void;
    t: Translate;
  }

  const { verdict, open, t }: Props = $props();
  const { task, summary } = $derived(verdict);
  const { games, wins, draws } = $derived(summary);
  const tally = $derived(t('judge.tally', { games, wins, draws, losses: games - wins - draws }));
  const isEntry = $derived(task.wins === 0 && task.losses === task.games);
</script>

{#if verdict.kind === 'passed'}
  <p class="praise">{t(isEntry ? 'judge.entered' : 'judge.playsWell')} {isEntry ? '' : tally}</p>
{:else}
  {#if isEntry}
    <p><b>{t('judge.notEntered')}</b></p>
  {:else if !summary.fault}
    <p class="problem">
      <b>{t('lesson.notYet')}</b>
      {tally}
      {wins < task.wins
        ? t('judge.needsWins', { wins: task.wins })
        : t('judge.tooManyLosses', { losses: task.losses })}
    </p>
  {/if}
  <MatchGames {summary} {open} {t} />
{/if}
