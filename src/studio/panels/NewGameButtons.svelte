<script lang="ts">
  import type { FileSession } from '../stage/file-session.svelte.ts';
  import type { Address } from '../stage/hold-in-address.svelte.ts';

  const { session, address }: { session: FileSession; address: Address } = $props();
  const { t } = $derived(session);
</script>

<button class="once" onclick={() => address.begin(false)}>{t('studio.newGame')}</button>
{#if session.staged?.hasComputer}
  <button class="once" onclick={() => address.begin(true)}>{t('studio.againstComputer')}</button>
{/if}
