<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Lang } from '../../core/lang.ts';
  import { pathInto } from '../../engine/play/focus.ts';
  import type { Frame } from '../../engine/tracer.ts';
  import type { Stop } from '../../engine/play/lines.ts';
  import type { Dialect } from '../../languages/dialect.ts';
  import Icon from '../../site/widgets/Icon.svelte';
  import LangSwitch from '../../site/widgets/LangSwitch.svelte';
  import type { PanelProps, ValueStyle } from '../panel.ts';
  import { stepRangesOf, rangeLabel, type StepRange } from '../step-ranges.ts';
  import Value from '../Value.svelte';
  import CodeListing from './CodeListing.svelte';
  import { shortName } from './listing-lines.ts';
  import type { ListingProps } from './listing-props.ts';

  interface Props extends PanelProps {
    /** Each arrow's label. */
    labels: Record<string, string>;
    /** Words in the code that the lesson mentions. */
    highlighted: string[];
    valueStyle: ValueStyle;
    dialect: Dialect;
    edit?: (rule: string) => void;
    /** Left out, the code has only one language. */
    onLangChosen?: (lang: Lang) => void;
    /** Shows the lines somewhere else than in the panel. */
    listing?: Snippet<[ListingProps]>;
  }

  const {
    scene,
    send,
    t,
    labels,
    highlighted,
    valueStyle,
    dialect,
    edit,
    onLangChosen,
    listing,
  }: Props = $props();
  const code = $derived(scene.code);
  const when = $derived(code?.when ?? 'justNow');
  const peek = $derived(when !== 'justNow' && when !== 'notYet');
  const ranges = $derived(peek || scene.timeline.passing ? [] : stepRangesOf(scene.route));

  // The scene sets this; the reader's own presses override it until the scene changes.
  let stop: Stop | undefined = $derived(code?.stop);
  let explained = $state.raw<{ syntax: string; stop?: Stop }>();
  const syntax = $derived(explained?.stop === stop ? explained?.syntax : undefined);
  const frame = $derived(stop?.path.at(-1));

  function explain(name: string): void {
    explained = name === syntax ? undefined : { syntax: name, stop };
  }
  const kindOf = ({ name }: Frame): string => (name.includes(':') ? name.split(':')[0] : 'rule');

  function nameOf(call: Frame): string {
    const kind = kindOf(call);
    if (kind === 'machine' || kind === 'state') return t.find('code.machine') ?? 'machine.ts';
    return kind === 'entry' || kind === 'exit' ? kind : dialect.nameOf(shortName(call));
  }

  /** The calls that led to the last one, without any that has the name of the next. */
  function callersOf(path: Frame[]): { name: string; depth: number }[] {
    const calls = path.map((call, depth) => ({ name: nameOf(call), depth }));
    return calls.slice(0, -1).filter(({ name, depth }) => name !== calls[depth + 1].name);
  }

  /**
   * From machine.ts, skips the one-line wrapper of a guard or action. The breadcrumbs still lead
   * back to it.
   */
  function stepInto(path: Frame[], call: Frame): void {
    stop = {
      path: kindOf(path[path.length - 1]) === 'machine' ? pathInto(path[0], call) : [...path, call],
    };
  }

  /** If an arrow was taken several times in a row, each press shows the next time. */
  function choose({ first, last }: StepRange): void {
    const shown = code?.step ?? -1;
    send({ type: 'chooseStep', step: shown >= first && shown < last ? shown + 1 : first });
  }
</script>

<div class={['path', { peek }]}>
  <div class="panel-head">
    <h2>{t('panel.code')}</h2>
    <span class={['badge', { next: when !== 'justNow' }]}>{t(`when.${when}`)}</span>
    {#if scene.route.length > 1}
      <div class="route" role="group" aria-label={t('code.route')}>
        {#each ranges as range, index (index)}
          {const shown = $derived(
            range.first <= (code?.step ?? -1) && (code?.step ?? -1) <= range.last,
          )}
          {const name = $derived(
            `${shown ? (code?.step ?? 0) + 1 : rangeLabel(range)} ${labels[range.arrow]}`,
          )}
          <button title={name} aria-label={name} aria-pressed={shown} onclick={() => choose(range)}>
            {shown ? name : rangeLabel(range)}
          </button>
        {/each}
      </div>
    {/if}
    {#if peek}
      <button class="close plain" onclick={() => send({ type: 'peek' })}>
        <Icon name="no" />{t('code.backToJustNow')}
      </button>
    {/if}
    {#if onLangChosen}
      <LangSwitch label={t('code.lang')} shown={dialect.lang} onChosen={onLangChosen} />
    {/if}
  </div>

  {#if code && stop && frame}
    {const { path } = $derived(stop)}
    {const kind = $derived(kindOf(frame))}
    {const shown = $derived(dialect.show(code.listings[frame.name], frame))}
    <div class="trail">
      {#each callersOf(path) as { name, depth }, index (index)}
        <button class="link" onclick={() => (stop = { path: path.slice(0, depth + 1) })}>
          {name}
        </button>
        <span aria-hidden="true">›</span>
      {/each}
      <b>{nameOf(frame)}</b>
      {#if edit && kind === 'rule'}
        <button class="link edit" onclick={() => edit(frame.name)}>
          {t('edit.button')}
        </button>
      {/if}
    </div>
    <p class="gloss" aria-live="polite">
      {#if syntax}<mark>{t(`syntax.${syntax}`)}</mark>{:else}{t.find(
          kind === 'rule' ? `gloss.${frame.name}` : `code.gloss.${kind}`,
        )}{/if}
      {#if shown.note}<button class="link note" onclick={() => explain(shown.note ?? '')}>
          {t(`code.${shown.note}`)}
        </button>{/if}
    </p>
    {#if frame.runs.length > 0 || (kind !== 'guard' && kind !== 'action')}
      {const given: ListingProps = $derived({
        listing: shown.listing,
        frame: shown.frame,
        dialect,
        stop,
        highlighted,
        valueStyle,
        t,
        explain,
        stepInto: (call) => stepInto(path, call),
        showRun: (run) => (stop = { path, run }),
      })}
      {#if listing}{@render listing(given)}{:else}<CodeListing {...given} />{/if}
      {#if frame.isCutShort}
        <p class="cut-short">
          {t('code.cutShort')}
          {#if frame.result !== undefined}{t('code.returned')}
            <Value value={frame.result} {valueStyle} />{/if}
        </p>
      {/if}
    {:else}
      <p class="empty"><Icon name="lock" /> {t('code.secret')}</p>
    {/if}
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
  }
  .cut-short {
    flex: none;
    margin: 0.3rem 0 0;
    padding: 0.25rem 0.5rem;
    border-radius: 0.3rem;
    background: var(--lit-wash);
    font-size: 0.85rem;
  }
  .peek {
    --lit: var(--next);
    --lit-wash: var(--next-wash);
  }
  .panel-head {
    flex-wrap: wrap;
    row-gap: 0.1rem;
  }
  .route {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem;
  }
  .route button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0 0.35rem;
    border-color: transparent;
    border-radius: 1rem;
    background: var(--sunken);
  }
  .route [aria-pressed='true'] {
    border-color: var(--now);
    background: var(--now-fill);
    color: #2b1c00;
  }
  .close {
    min-height: 1.5rem;
    margin-left: auto;
    padding: 0 0.3rem;
  }
  .trail {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3rem;
    min-height: 1.5rem;
    padding: 0 0.6rem;
    font-family: var(--mono);
  }
  .trail button {
    color: var(--next);
  }
  .panel-head :global(.lang-switch) {
    margin-left: auto;
  }
  .edit {
    min-width: 1.5rem;
    margin-left: auto;
    font-family: Inter, var(--chinese), sans-serif;
  }
  .gloss {
    min-height: 1.35rem;
    margin: 0;
    padding: 0 0.6rem 0.15rem;
    border-bottom: 1px solid var(--line);
    color: var(--soft);
  }
  .note {
    display: inline;
    min-height: 0;
    color: inherit;
  }
  mark {
    background: var(--brand-wash);
    color: var(--ink);
  }
  .empty {
    margin: auto;
    padding: 1rem;
    color: var(--soft);
    text-align: center;
  }
</style>
