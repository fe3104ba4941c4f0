<script lang="ts">
  import type { Session } from '../../inspector/session.svelte.ts';
  import Value from '../../inspector/Value.svelte';
  import { canonical, type Case, type Exercise } from './exercise.ts';
  import type { Failure } from './judge.ts';

  const {
    session,
    exercise,
    failure,
    open,
  }: { session: Session; exercise: Exercise; failure: Failure; open: (at: Case) => void } =
    $props();
  const { t, game } = $derived(session);
  const { at, result, fault } = $derived(failure);

  /** The fields of an object that the rule's own code mentions, since the rest only crowd the view. */
  function partsOf(name: string, value: unknown): [string, unknown][] {
    if (typeof value !== 'object' || !value || Array.isArray(value)) return [[name, value]];
    const { text } = session.kit.listings[exercise.name];
    const used = Object.entries(value).filter(([key]) => new RegExp(`\\b${key}\\b`).test(text));
    return used.length > 0
      ? used.flatMap(([key, part]) => partsOf(`${name}.${key}`, part))
      : [[name, value]];
  }

  /** Of two large results, the first part in which they differ. */
  function difference(one: unknown, other: unknown, path = ''): [string, unknown, unknown] {
    const isWhole = (value: unknown): value is Record<string, unknown> =>
      typeof value === 'object' &&
      value !== null &&
      (!Array.isArray(value) || value.some((item) => typeof item === 'object'));
    if (!isWhole(one) || !isWhole(other)) return [path, one, other];
    const key =
      Object.keys({ ...one, ...other }).find(
        (key) => canonical(one[key]) !== canonical(other[key]),
      ) ?? '';
    return difference(one[key], other[key], `${path}.${key}`);
  }
</script>

{#if at}
  {const [path, wanted, got] = $derived(difference(at.result, result))}
  <div class="problem">
    <b>{t('exercise.smallest')}</b>
    <dl>
      {#each at.args.flatMap( (value, index) => partsOf(exercise.start.params?.[index][0] ?? '', value) ) as [name, value] (name)}
        <dt><code>{name}</code></dt>
        <dd><Value {value} {game} /></dd>
      {/each}
      <dt>{t('exercise.wanted')} <code>{path}</code></dt>
      <dd><b><Value value={wanted} {game} /></b></dd>
      {#if !fault}
        <dt>{t('exercise.got')} <code>{path}</code></dt>
        <dd><b><Value value={got} {game} /></b></dd>
      {/if}
    </dl>
    <button onclick={() => open(at)}>{t('exercise.open')}</button>
  </div>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15rem 0.8rem;
    margin: 0.4rem 0;
  }
  dd {
    margin: 0;
  }
</style>
