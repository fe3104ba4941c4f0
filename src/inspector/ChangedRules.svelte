<script lang="ts">
  import type { Session } from '../session/session.svelte.ts';

  const { session }: { session: Session } = $props();
  const { t, scene, loading, notice, fault } = $derived(session);
  const { changed } = $derived(scene);
</script>

{#if changed.length > 0 || loading || notice}
  <p class="changed" role="status">
    {#if loading}
      {t('edit.loading')}
    {:else if changed.length > 0}
      <span class="badge">{t('edit.changed')}</span>
      <code>{changed.join(', ')}</code>
    {/if}
    {#if loading || changed.length > 0}
      <button class="link" onclick={() => session.changeRules()}>{t('edit.reset')}</button>
    {/if}
    {#if notice}{t(notice)}{:else if fault && !loading}{t(fault)}{/if}
  </p>
{/if}

<style>
  .changed {
    flex: none;
    margin: 0;
    padding: 0 0.6rem;
    background: var(--now-wash);
    font-size: var(--least);
    overflow-wrap: anywhere;
  }
</style>
