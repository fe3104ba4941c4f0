<script lang="ts">
  import type { Settings } from '../core/game.ts';
  import type { Message } from '../core/message.ts';
  import { parseRecord } from '../core/record.ts';
  import { loadArrange } from '../games/parts.ts';
  import type { Session } from '../inspector/session.svelte.ts';

  const { session, start, keys }: { session: Session; start: string; keys: string[] } = $props();
  const { t, game, record } = $derived(session);

  /** The starting record's own moves are tried again if an earlier stack cut them short. */
  function change(settings: Settings): Message | undefined {
    const own = parseRecord(game, start).record.moves;
    const fault = session.reopen(
      { ...record, moves: own.length > record.moves.length ? own : record.moves },
      settings,
    );
    const reason = fault?.values?.reason as Message | undefined;
    // Moves that no longer fit are simply dropped, unless the stack itself is to blame.
    return reason && !game.remedy?.(reason, settings) ? undefined : (reason ?? fault);
  }
</script>

{#await keys.length > 0 ? loadArrange(game.id) : undefined then Arrange}
  {#if Arrange}<Arrange settings={record.settings} {keys} {change} {t} />{/if}
{/await}
