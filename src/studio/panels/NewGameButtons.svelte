<script lang="ts">
  import type { FileSession } from '../stage/file-session.svelte.ts';

  const { session, begin }: { session: FileSession; begin: (againstComputer: boolean) => void } =
    $props();
  const { t, record } = $derived(session);
  const isAgainstComputer = $derived(Boolean(record.settings.you));
</script>

<button class="once" onclick={() => begin(isAgainstComputer)}>{t('studio.newGame')}</button>
{#if session.staged?.hasComputer}
  <button class="once" aria-pressed={isAgainstComputer} onclick={() => begin(!isAgainstComputer)}>
    {t('studio.againstComputer')}
  </button>
{/if}
