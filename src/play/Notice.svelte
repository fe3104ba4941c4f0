<script lang="ts">
  import type { Message } from '../core/message.ts';
  import { writeRecord } from '../core/record.ts';
  import type { Session } from '../session/session.svelte.ts';

  interface Props {
    session: Session;
    /** What is wrong with the link that was opened. */
    fault?: Message;
    go: (record: string) => void;
    chooseNew: () => void;
  }

  const { session, fault, go, chooseNew }: Props = $props();
  const { t, game, record } = $derived(session);

  const refused = $derived(session.scene.refused?.reason);
  const reason = $derived(refused ?? (fault?.values?.reason as Message | undefined));
  const remedy = $derived(reason && game.notation.remedy?.(reason, record.settings));
</script>

{#if fault || remedy || reason?.code === 'refused.full'}
  <div class="problem row" role="alert">
    <span>{fault ? `${t(fault)} ${t('play.salvaged')}` : reason && t(reason)}</span>
    {#if remedy}
      <button
        onclick={() => go(writeRecord({ ...record, settings: remedy.settings, at: undefined }))}
      >
        {t(remedy.label)}
      </button>
    {:else if !fault}
      <button onclick={chooseNew}>{t('play.new')}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    order: -2;
    margin: 0;
    font-size: 0.85rem;
  }
</style>
