<script lang="ts">
  import type { Frame } from '../core/tracer.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import CodeListing from './CodeListing.svelte';
  import type { Session } from './session.svelte.ts';
  import {
    callsOf,
    openingPath,
    pathInto,
    stopsOf,
    traceGuard,
    traceStep,
    type Stop,
    type Wanted,
  } from './step-trace.ts';

  const {
    session,
    favourites,
    edit,
  }: { session: Session; favourites: Wanted[]; edit?: (rule: string) => void } = $props();
  const { t, game, kit, step, xray } = $derived(session);
  const peek = $derived(session.viewer.peek);
  const line = $derived(session.cursor.line);

  const root = $derived(
    peek
      ? traceGuard({ game, kit, xray }, peek.arrow, step.context, peek.event)
      : traceStep({ game, kit, xray }, step),
  );
  // The timeline sets these; the reader's own clicks override them until it moves again.
  let stop: Stop | undefined = $derived(
    root && (line === null || peek ? { path: openingPath(root, favourites) } : stopsOf(root)[line]),
  );
  let syntax: string | undefined = $derived.by(() => void stop);

  const frame = $derived(stop?.path.at(-1));
  const show = (next: Stop): void => void (stop = next);
  const explain = (name: string): void => void (syntax = name === syntax ? undefined : name);
  const kindOf = ({ name }: Frame): string => (name.includes(':') ? name.split(':')[0] : 'rule');
  const nameOf = (call: Frame): string =>
    kindOf(call) === 'machine' ? 'machine.ts' : call.name.replace(/^\w+:/, '');

  /** A guard or action often has its rule's name, so it goes by its kind. */
  const callerOf = (path: Frame[]): string =>
    path.length === 3 ? t(`code.the.${kindOf(path[1])}`) : nameOf(path[path.length - 2]);

  function glossOf(call: Frame): string {
    const kind = kindOf(call);
    return kind === 'rule' ? (kit.strings[`gloss.${call.name}`] ?? '') : t(`code.gloss.${kind}`);
  }
</script>

<div class={['path', { peek }]}>
  <div class="panel-head">
    <h2>{t('panel.code')}</h2>
    <span class={['badge', { next: peek }]}>{t(peek ? 'when.next' : 'when.justNow')}</span>
    {#if root}
      <div class="calls">
        <button aria-pressed={frame === root} onclick={() => show({ path: [root] })}>
          machine.ts
        </button>
        {#each callsOf(root) as call, index (index)}
          <button
            aria-pressed={stop?.path[1] === call}
            onclick={() => show({ path: pathInto(root, call) })}
          >
            {#if call.runs.length === 0}<Icon name="lock" />{/if}
            {nameOf(call)}
            {#if kindOf(call) === 'guard'}
              <span class={call.result ? 'yes' : 'no'}>
                <Icon name={call.result ? 'yes' : 'no'} />
              </span>
              <span class="visually-hidden">{call.result}</span>
            {/if}
          </button>
        {/each}
      </div>
    {/if}
    {#if peek}
      <button class="close plain" onclick={() => session.send({ type: 'peek', peek: undefined })}>
        <Icon name="no" />{t('code.backToJustNow')}
      </button>
    {/if}
  </div>

  {#if root && stop && frame}
    {const { path } = $derived(stop)}
    <div class="frames">
      {#if frame !== root}
        <div class="frame machine">
          <p class="gloss"><code>machine.ts</code></p>
          <CodeListing {session} stop={{ path: [root] }} {show} {explain} />
        </div>
      {/if}
      <div class="frame">
        <p class="gloss">
          {#if path.length > 1}
            <button class="plain" onclick={() => show({ path: path.slice(0, -1) })}>
              <Icon name="out" />{t('code.stepOut', { name: callerOf(path) })}
            </button>
          {/if}
          {#if edit && kindOf(frame) === 'rule'}
            <button class="plain edit" aria-haspopup="dialog" onclick={() => edit(frame.name)}>
              {t('edit.button')}
            </button>
          {/if}
          <span aria-live="polite">
            {#if syntax}<mark>{t(`syntax.${syntax}`)}</mark>{:else}<code>{nameOf(frame)}</code>
              {glossOf(frame)}{/if}
          </span>
        </p>
        {#if frame.runs.length > 0}
          <CodeListing {session} {stop} {show} {explain} />
        {:else}
          <p class="empty"><Icon name="lock" /> {t('code.secret')}</p>
        {/if}
      </div>
    </div>
  {:else}
    <p class="empty">{t('code.nothingYet')}</p>
  {/if}
</div>

<style>
  .path {
    --lit: var(--now);
    --lit-wash: var(--now-wash);
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: inline-size;
  }
  .peek {
    --lit: var(--next);
    --lit-wash: var(--next-wash);
  }
  .panel-head {
    flex-wrap: wrap;
    row-gap: 0.15rem;
  }
  .calls {
    display: contents;
  }
  .calls button {
    position: relative;
    gap: 0.15em;
    min-height: 1.5rem;
    padding: 0 0.35rem;
    border-color: var(--line);
    font: 0.68rem var(--mono);
  }
  .calls [aria-pressed='true'] {
    border-color: var(--lit);
    background: var(--lit-wash);
    color: var(--ink);
    box-shadow: 0 0 0 1px var(--lit);
  }
  .yes {
    color: var(--brand);
  }
  .no {
    color: var(--bad);
  }
  .close {
    min-height: 1.5rem;
    margin-left: auto;
    padding: 0 0.3rem;
  }
  .frames {
    display: flex;
    flex: 1;
    min-height: 0;
    border-top: 1px solid var(--line);
  }
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .machine {
    display: none;
  }
  @container (min-width: 58rem) {
    .machine {
      display: flex;
      flex: 0 0 44%;
      border-right: 1px solid var(--line);
    }
  }
  .gloss {
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.6rem;
    margin: 0;
    padding: 0 0.3rem 0 0.6rem;
    font-size: 0.76rem;
    line-height: 1.2;
  }
  .gloss > :not(button) {
    flex: 1;
  }
  .gloss code {
    font-size: 0.72rem;
    font-weight: 700;
  }
  .gloss button {
    min-height: 1.5rem;
    max-width: 45%;
    padding: 0 0.3rem;
    color: var(--next);
    font-weight: 500;
  }
  .edit {
    flex: none;
  }
  mark {
    background: var(--brand-wash);
    color: inherit;
  }
  .empty {
    margin: auto;
    padding: 1rem;
    color: var(--soft);
    text-align: center;
  }
</style>
