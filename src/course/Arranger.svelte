<script lang="ts">
  import type { Settings } from '../core/notation.ts';
  import type { Message } from '../core/message.ts';
  import { parseRecord } from '../core/record.ts';
  import { loadArrange } from '../games/optional-parts.ts';
  import { reopen } from '../session/reopen.ts';
  import type { Session } from '../session/session.svelte.ts';

  const { session, start, keys }: { session: Session; start: string; keys: string[] } = $props();
  const { t, game, record } = $derived(session);

  /** The starting record's own moves are tried again if an earlier stack cut them short. */
  function change(settings: Settings): Message | undefined {
    const own = parseRecord(game, start).record.moves;
    const moves = own.length > record.moves.length ? own : record.moves;
    return reopen(session, { ...record, moves }, settings);
  }

  // Moves that no longer fit are simply dropped, unless the stack itself is to blame.
  const reason = $derived(session.fault?.values?.reason as Message | undefined);
  const blamed = $derived(reason && game.notation.remedy?.(reason, record.settings) && reason);
</script>

{#await keys.length > 0 ? loadArrange(game.id) : undefined then Arrange}
  {#if Arrange}
    <Arrange settings={record.settings} {keys} {change} {t} />
    {#if blamed}<p class="problem" role="alert">{t(blamed)}</p>{/if}
  {/if}
{/await}
