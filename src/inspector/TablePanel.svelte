<script lang="ts">
  import { whyRefused } from '../core/legality.ts';
  import { sentenceOf } from '../core/playback.ts';
  import Dialog from '../site/widgets/Dialog.svelte';
  import type { GameParts, Host } from '../site/game-ui.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import { atEnd, atMoveEnd } from './cursor.ts';
  import type { Session } from './session.svelte.ts';

  const { session, Board, host }: { session: Session; Board: GameParts['Board']; host?: Host } =
    $props();
  const { t, game, step, view, offers } = $derived(session);

  const legal = $derived(offers.flatMap((offer) => offer.moves));
  const refused = $derived(session.viewer.refused);
  const [title, ...rules] = $derived(game.ruleCard(view).map((line) => t(line)));
  const sentence = $derived(
    refused
      ? t('refused.sentence', { move: session.label(refused.move), reason: refused.reason })
      : t(sentenceOf(game, step)),
  );
  const settled = $derived(
    atEnd(session.history, session.cursor) &&
      !session.veiled &&
      !refused?.forced &&
      (refused !== undefined || !session.viewer.peek),
  );
  const changed = $derived(Object.keys(session.edits?.mine ?? {}));
  let showRules = $state(false);

  function catchUp(): void {
    if (!atMoveEnd(session.cursor))
      session.send({ type: 'goTo', at: { move: session.cursor.move } });
  }

  function whyNot(move: string): string | undefined {
    if (session.veiled) return t('refused.predictFirst');
    return legal.includes(move) ? undefined : t(whyRefused(game, step, move));
  }
</script>

<section class="table" aria-label={t('panel.table')}>
  {#if changed.length > 0 || session.edits?.notice}
    <p class="changed" role="status">
      {#if changed.length > 0}
        <span class="badge">{t('edit.changed')}</span>
        <code>{changed.join(', ')}</code>
        <button class="link" onclick={() => session.edits?.reset()}>{t('edit.reset')}</button>
      {/if}
      {session.edits?.notice}
    </p>
  {/if}
  <div class="felt">
    <button class="rules plain" aria-haspopup="dialog" onclick={() => (showRules = true)}>
      <Icon name="info" /><span class="visually-hidden">{t('table.rules')}</span><span>
        {title}
      </span>
    </button>
    <Board
      {view}
      state={step.state}
      {legal}
      {whyNot}
      play={session.play}
      force={(move) => session.send({ type: 'move', move, forced: true })}
      {settled}
      label={session.label}
      {host}
      {catchUp}
      {t}
    />
  </div>
  <p class={['sentence', { refused }]} role="status">{sentence}</p>
  {#if showRules}
    <Dialog {title} close={() => (showRules = false)} {t}>
      <ul>
        {#each rules as rule, index (index)}<li>{rule}</li>{/each}
      </ul>
    </Dialog>
  {/if}
</section>

<style>
  .table {
    display: flex;
    flex: none;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    overflow: hidden;
  }
  .felt {
    --focus: #ffe08a;
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0.1rem 0.6rem 0.5rem;
    background: var(--felt);
    box-shadow: inset 0 0 4rem var(--felt-deep);
    color: var(--on-felt);
    overflow: hidden auto;
    container: felt / inline-size;
  }
  .changed {
    flex: none;
    margin: 0;
    padding: 0 0.6rem;
    background: var(--now-wash);
    font-size: 0.78rem;
    overflow-wrap: anywhere;
  }
  .rules {
    flex: none;
    align-self: center;
    max-width: 100%;
    min-height: 1.5rem;
    padding: 0 0.4rem;
    color: #cfe6d9;
    font-size: 0.72rem;
    font-weight: 500;
  }
  .sentence {
    display: flex;
    flex: none;
    align-items: center;
    min-height: 2.9rem;
    margin: 0;
    padding: 0.25rem 0.7rem;
    border-left: 4px solid var(--now-fill);
    font-size: 0.85rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .refused {
    border-color: var(--bad);
    background: var(--bad-wash);
  }
  ul {
    margin: 0;
    padding-left: 1.2rem;
    line-height: 1.5;
  }
  li + li {
    margin-top: 0.25rem;
  }
</style>
