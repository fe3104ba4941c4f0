<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Translate } from '../../site/language/translate.ts';
  import type { Place } from '../place.ts';

  interface Props {
    /** The rule with an empty body. */
    shell: string;
    lines: string[];
    check: (code: string) => void;
    edited: () => void;
    place: Place;
    t: Translate;
  }

  const { shell, lines, check, edited, place: kept, t }: Props = $props();
  let order = $state(untrack(keptOrder));
  const lists = $state<HTMLElement[]>([]);

  const head = $derived(shell.split('\n').slice(0, -2).join('\n'));
  const left = $derived([...lines.keys()].filter((line) => !order.includes(line)));
  const body = $derived.by(() => {
    let depth = 1;
    return order.map((line) => {
      if (/^[})\]]/.test(lines[line])) depth = Math.max(depth - 1, 0);
      const text = '  '.repeat(depth) + lines[line];
      if (/[{([]$/.test(text)) depth++;
      return text;
    });
  });

  /** The lines are kept as text, so that a rule which has since changed loses only those that it no longer has. */
  function keptOrder(): number[] {
    const placed: number[] = [];
    for (const text of [kept.read().order].flat()) {
      const line = lines.findIndex((each, index) => each === text && !placed.includes(index));
      if (line >= 0) placed.push(line);
    }
    return placed;
  }

  /** The pressed button leaves its place, so the keyboard is given the one that takes it. */
  async function reorder(
    next: number[],
    list: number,
    place: number,
    kind = '.line',
  ): Promise<void> {
    order = next;
    kept.write({ order: order.map((line) => lines[line]) });
    edited();
    await tick();
    const buttons = [...lists[list].querySelectorAll<HTMLElement>(kind)];
    (
      buttons[place] ??
      buttons.at(-1) ??
      lists[1 - list].querySelector<HTMLElement>('.line')
    )?.focus();
  }
</script>

<p>{t('write.order')}</p>
<div class="lines" role="group" aria-label={t('write.yours')} bind:this={lists[0]}>
  <pre>{head}</pre>
  {#each order as line, place (line)}
    <div>
      <button
        class="line"
        title={t('write.remove')}
        onclick={() => reorder(order.toSpliced(place, 1), 0, place)}
      >
        <code>{body[place]}</code>
      </button>
      <button
        class="up"
        aria-label={t('write.up', { line: lines[line] })}
        onclick={() =>
          place > 0 &&
          reorder(order.toSpliced(place - 1, 2, line, order[place - 1]), 0, place - 1, '.up')}
      >
        ↑
      </button>
    </div>
  {/each}
  {#if left.length > 0}<pre class="soft">  …</pre>{/if}
  <pre>&rbrace;</pre>
</div>
<div class="row pool" role="group" aria-label={t('write.left')} bind:this={lists[1]}>
  {#each left as line, place (line)}
    <button class="line" onclick={() => reorder([...order, line], 1, place)}>
      <code>{lines[line]}</code>
    </button>
  {/each}
</div>
<p>
  <button class="primary" onclick={() => check([head, ...body, '}'].join('\n'))}>
    {t('lesson.check')}
  </button>
</p>

<style>
  .lines > div {
    display: flex;
  }
  .lines .up {
    justify-content: center;
    width: 2rem;
  }
  .pool button {
    max-width: 100%;
    font-weight: 400;
    text-align: left;
  }
</style>
