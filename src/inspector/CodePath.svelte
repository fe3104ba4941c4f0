<script lang="ts">
  import { callsOf } from '../engine/step-trace.ts';
  import type { Frame } from '../engine/tracer.ts';
  import { pathInto } from '../engine/viewer/focus.ts';
  import type { Stop } from '../engine/viewer/lines.ts';
  import Icon from '../site/widgets/Icon.svelte';
  import type { Chart } from '../source/kit.ts';
  import CodeListing from './CodeListing.svelte';
  import type { PanelProps, Tokens } from './panel.ts';

  interface Props extends PanelProps {
    chart: Chart;
    tokens?: Tokens;
    edit?: (rule: string) => void;
  }

  const { scene, send, t, chart, tokens, edit }: Props = $props();
  const code = $derived(scene.code);
  const root = $derived(code?.root);
  const when = $derived(code?.when ?? 'justNow');
  const peek = $derived(when !== 'justNow');

  // The scene sets this; the reader's own presses override it until the scene changes.
  let stop: Stop | undefined = $derived(code?.stop);
  let explained = $state.raw<{ syntax: string; stop?: Stop }>();
  const syntax = $derived(explained?.stop === stop ? explained?.syntax : undefined);

  const frame = $derived(stop?.path.at(-1));
  const show = (next: Stop): void => void (stop = next);
  const explain = (name: string): void =>
    void (explained = name === syntax ? undefined : { syntax: name, stop });
  const kindOf = ({ name }: Frame): string => (name.includes(':') ? name.split(':')[0] : 'rule');
  const isHook = (call: Frame): boolean => /^(entry|exit)$/.test(kindOf(call));

  function nameOf(call: Frame): string {
    if (kindOf(call) === 'machine') return 'machine.ts';
    return isHook(call) ? kindOf(call) : call.name.replace(/^.*:/, '');
  }

  /** A guard or action often has its rule's name, so it goes by its kind. */
  function callerOf(path: Frame[]): string {
    const caller = path[path.length - 2];
    const kind = kindOf(caller);
    return kind === 'guard' || kind === 'action' ? t(`code.the.${kind}`) : nameOf(caller);
  }

  function glossOf(call: Frame): string {
    const kind = kindOf(call);
    if (kind !== 'rule') return t(`code.gloss.${kind}`);
    return t.find(`gloss.${call.name}`) ?? '';
  }
</script>

<div class={['path', { peek }]}>
  <div class="panel-head">
    <h2>{t('panel.code')}</h2>
    <span class={['badge', { next: peek }]}>{t(`when.${when}`)}</span>
    {#if code?.route}
      {const { arrows, shown } = $derived(code.route)}
      <div class="route" role="group" aria-label={t('code.route')}>
        {#each arrows as id, step (step)}
          {const label = $derived(chart.arrows.find((arrow) => arrow.id === id)?.label)}
          <button
            title={label}
            aria-pressed={step === shown}
            onclick={() => send({ type: 'chooseStep', step })}
          >
            {step + 1}
            <span class={{ 'visually-hidden': step !== shown }}>{label}</span>
          </button>
        {/each}
      </div>
    {/if}
    {#if root && when !== 'alone'}
      <div class="calls">
        <button aria-pressed={frame === root} onclick={() => show({ path: [root] })}>
          {nameOf(root)}
        </button>
        {#each callsOf(root) as call, index (index)}
          <button
            aria-pressed={stop?.path[1] === call}
            onclick={() => show({ path: pathInto(root, call) })}
          >
            {#if call.runs.length === 0}<Icon name="lock" />{/if}
            {nameOf(call)}
            {#if kindOf(call) === 'guard' && call.result !== undefined}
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
      <button class="close plain" onclick={() => send({ type: 'peek' })}>
        <Icon name="no" />{t('code.backToJustNow')}
      </button>
    {/if}
  </div>

  {#if code && root && stop && frame}
    {const { path } = $derived(stop)}
    <div class="frames">
      {#if frame !== root && when !== 'alone'}
        <div class="frame machine">
          <p class="gloss"><code>machine.ts</code></p>
          <CodeListing
            listings={code.listings}
            {tokens}
            {t}
            stop={{ path: [root] }}
            {show}
            {explain}
          />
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
        {#if frame.runs.length > 0 || !/^(guard|action)$/.test(kindOf(frame))}
          <CodeListing listings={code.listings} {tokens} {t} {stop} {show} {explain} />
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
  .route,
  .calls {
    display: contents;
  }
  .route button {
    position: relative;
    min-width: 1.5rem;
    min-height: 1.5rem;
    margin-right: -0.3rem;
    padding: 0 0.4rem;
    border-color: transparent;
    border-radius: 1rem;
    background: var(--sunken);
  }
  .route button:last-child {
    margin-right: 0.3rem;
  }
  .route [aria-pressed='true'] {
    border-color: var(--now);
    background: var(--now-fill);
    color: #2b1c00;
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
