<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import type { Lang } from '../../core/lang.ts';
  import type { Translate } from '../../site/language/translate.ts';
  import NextStep from '../../site/widgets/NextStep.svelte';
  import type { Bookmark } from '../bookmark.ts';
  import CodeLine from './CodeLine.svelte';

  interface Props {
    /** The rule with an empty body. */
    emptyRule: string;
    lines: string[];
    lang: Lang;
    check: (code: string) => void;
    edited: () => void;
    bookmark: Bookmark;
    outcome: Snippet;
    isPassed: boolean;
    t: Translate;
  }

  const { emptyRule, lines, lang, check, edited, bookmark, outcome, isPassed, t }: Props = $props();
  let order = $state(untrack(savedOrder));
  const lists = $state<HTMLElement[]>([]);

  /** Python's lines come with their indentation, and nothing closes its function. */
  const closing = $derived(lang === 'python' ? [] : ['}']);
  const head = $derived(
    emptyRule
      .split('\n')
      .slice(0, -1 - closing.length)
      .join('\n'),
  );
  const unused = $derived([...lines.keys()].filter((line) => !order.includes(line)));
  const body = $derived.by(() => {
    if (lang === 'python') return order.map((line) => lines[line]);
    let depth = 1;
    return order.map((line) => {
      if (/^[})\]]/.test(lines[line])) depth = Math.max(depth - 1, 0);
      const text = '  '.repeat(depth) + lines[line];
      if (/[{([]$/.test(text)) depth++;
      return text;
    });
  });

  /** Lines are saved as text, so if the rule has changed since, only the lines that are gone are lost. */
  function savedOrder(): number[] {
    const placed: number[] = [];
    for (const text of bookmark.read().order ?? []) {
      const line = lines.findIndex((each, index) => each === text && !placed.includes(index));
      if (line >= 0) placed.push(line);
    }
    return placed;
  }

  /** The pressed button moves, so focus goes to the button that is now at `position` in `list`. */
  async function reorder(
    next: number[],
    list: number,
    position: number,
    selector = '.line',
  ): Promise<void> {
    order = next;
    bookmark.write({ order: order.map((line) => lines[line]) });
    edited();
    await tick();
    const buttons = [...lists[list].querySelectorAll<HTMLElement>(selector)];
    const otherList = lists[1 - list];
    const target =
      buttons[position] ?? buttons.at(-1) ?? otherList.querySelector<HTMLElement>('.line');
    target?.focus();
  }
</script>

<p>{t('write.order')}</p>
<div class="lines" role="group" aria-label={t('write.yours')} bind:this={lists[0]}>
  <pre>{head}</pre>
  {#each order as line, position (line)}
    <div>
      <button
        class="line"
        title={t('write.remove')}
        onclick={() => reorder(order.toSpliced(position, 1), 0, position)}
      >
        <CodeLine text={body[position]} />
      </button>
      <button
        class="up"
        aria-label={t('write.up', { line: lines[line] })}
        onclick={() =>
          position > 0 &&
          reorder(
            order.toSpliced(position - 1, 2, line, order[position - 1]),
            0,
            position - 1,
            '.up',
          )}
      >
        ↑
      </button>
    </div>
  {/each}
  {#if unused.length > 0}<pre class="soft">  …</pre>{/if}
  {#each closing as text (text)}<pre>{text}</pre>{/each}
</div>
<div class={['row pool', lang]} role="group" aria-label={t('write.left')} bind:this={lists[1]}>
  {#each unused as line, position (line)}
    <button class="line" onclick={() => reorder([...order, line], 1, position)}>
      <CodeLine text={lines[line]} />
    </button>
  {/each}
</div>
<NextStep>
  {@render outcome()}
  <button
    class={{ primary: !isPassed }}
    onclick={() => check([head, ...body, ...closing].join('\n'))}
  >
    {t('lesson.check')}
  </button>
</NextStep>

<style>
  .lines > div {
    display: flex;
  }
  .lines .up {
    justify-content: center;
    width: 2rem;
  }
  .pool.python {
    flex-direction: column;
    align-items: start;
    gap: 0.25rem;
  }
  .pool button {
    max-width: 100%;
    font-weight: 400;
    text-align: left;
  }
</style>
