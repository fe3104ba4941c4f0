<script lang="ts">
  import { LEVELS } from '../../game-file/notation.ts';
  import { withoutGame } from '../../game-file/records.ts';
  import Dialog from '../../site/widgets/Dialog.svelte';
  import type { LiveFile } from '../live/live-file.svelte.ts';
  import ChooseSeats from './ChooseSeats.svelte';

  const { file, begin }: { file: LiveFile; begin: (you?: string) => void } = $props();
  const { t, record } = $derived(file.session);
  const { you, level } = $derived(record.settings);
  let isChoosing = $state(false);

  /** The game goes on, since a level decides only the moves to come. */
  function changeLevel(chosen: string): void {
    const settings = { ...record.settings, level: chosen };
    void file.openRecord(withoutGame({ ...record, settings }));
  }

  function beginWith(people?: string): void {
    isChoosing = false;
    begin(people);
  }
</script>

<button class="once" onclick={() => begin(you)}>{t('studio.newGame')}</button>
{#if file.running?.hasComputer}
  <button class="once" aria-pressed={Boolean(you)} onclick={() => begin(you ? undefined : '1')}>
    {t('studio.againstComputer')}
  </button>
  {#if you && !file.running.program.hasStrategy}
    <select
      aria-label={t('computer.level')}
      value={level || 'medium'}
      onchange={({ currentTarget }) => changeLevel(currentTarget.value)}
    >
      {#each LEVELS as each (each)}<option value={each}>{t(`level.${each}`)}</option>{/each}
    </select>
  {/if}
  <button aria-haspopup="dialog" onclick={() => (isChoosing = true)}>{t('seating.title')}</button>
{/if}
{#if isChoosing}
  <Dialog title={t('seating.title')} close={() => (isChoosing = false)} {t}>
    {#await file.countSeats()}
      <p class="soft">{t('studio.loading')}</p>
    {:then count}
      <ChooseSeats count={count ?? 1} {you} begin={beginWith} {t} />
    {/await}
  </Dialog>
{/if}
