<script lang="ts">
  import type { Session } from '../../inspector/session.svelte.ts';
  import Value from '../../inspector/Value.svelte';
  import { difference, isCompound, keyPath } from './difference.ts';
  import type { Case, Exercise } from './exercise.ts';
  import type { Failure } from './judge.ts';

  const LONGEST_LIST = 8;
  const MOST_INPUTS = 7;

  const {
    session,
    exercise,
    failure,
    open,
  }: { session: Session; exercise: Exercise; failure: Failure; open: (at: Case) => void } =
    $props();
  const { t, game, kit } = $derived(session);
  const { at, result, fault } = $derived(failure);
  let box = $state<HTMLElement>();

  /** The small parts of an input that the rule's code names. A whole board is better seen on the table. */
  function partsOf(path: string, value: unknown): [string, unknown][] {
    if (!isCompound(value))
      return Array.isArray(value) && value.length > LONGEST_LIST ? [] : [[path, value]];
    const { text } = kit.listings[exercise.name];
    return Object.entries(value)
      .filter(
        ([key]) => /^\d/.test(key) || key === 'cards' || new RegExp(`\\.${key}\\b`).test(text),
      )
      .flatMap(([key, part]) => partsOf(keyPath(path, key), part));
  }

  $effect(() => {
    void failure;
    box?.scrollIntoView({ block: 'nearest' });
  });
</script>

{#snippet row(name: string, value: unknown)}
  <dt><code>{name}</code></dt>
  <dd>
    <Value {value} {game} /> <span class="soft">{kit.strings[`piece.${String(value)}`]}</span>
  </dd>
{/snippet}

{#if at}
  {const {
    path,
    parts: [wanted, got],
  } = $derived(difference(at.result, result))}
  <div class="problem" bind:this={box}>
    <b>{t('exercise.smallest')}</b>
    <dl>
      {#each at.args
        .flatMap((value, index) => partsOf(exercise.start.params?.[index][0] ?? '', value))
        .slice(0, MOST_INPUTS) as [name, value] (name)}
        {@render row(name, value)}
      {/each}
      <dt><b>{t('exercise.wanted')}</b> <code>{path}</code></dt>
      <dd><b><Value value={wanted} {game} /></b></dd>
      {#if !fault}
        <dt><b>{t('exercise.got')}</b> <code>{path}</code></dt>
        <dd><b><Value value={got} {game} /></b></dd>
      {/if}
    </dl>
    <button onclick={() => open(at)}>{t('exercise.open')}</button>
  </div>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(60%) minmax(0, 1fr);
    gap: 0.15rem 0.8rem;
    margin: 0.4rem 0;
  }
  dd {
    margin: 0;
  }
</style>
