import type { Beat } from '../../course/lesson.ts';
import type { Panel } from '../../inspector/panel.ts';
import type { Translate } from '../../site/language/translate.ts';
import type { Block } from './markdown.ts';

/** A paragraph that explains one of these is about the chart. */
const CHART_TERMS = ['term:state', 'term:event', 'term:transition'];

/** Chinese has no capitals, so there a panel's name counts only inside quotation marks. */
const names = (text: string, name: string): boolean =>
  /^\w/.test(name)
    ? text.includes(name)
    : [`「${name}」`, `“${name}”`].some((quoted) => text.includes(quoted));

/** The panel that a beat names, or failing that the one that has what it speaks of. */
function panelFor(blocks: Block[], t: Translate): Panel | undefined {
  const text = blocks.map((block) => block.text).join('\n');
  const named = (['data', 'transitions', 'code'] as const).find((panel) =>
    names(text, t(`panel.${panel}`)),
  );
  if (named) return named;
  if (blocks.some(({ links }) => links.some((link) => CHART_TERMS.includes(link)))) return 'chart';
  if (blocks.some(({ code }) => code.length > 0)) return 'code';
  return text.includes(t('chart.word')) ? 'chart' : undefined;
}

/** Each paragraph begins a beat. A list, a table or a piece of code stays with the paragraph before it. */
export function beatsOf(blocks: Block[], t: Translate): Beat[] {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const open = groups.at(-1);
    const followsHeading = open?.every(({ tag }) => /^h\d$/.test(tag));
    if (open && (followsHeading || !/^(p|h\d)$/.test(block.tag))) open.push(block);
    else groups.push([block]);
  }
  return groups.map((group) => ({
    html: group.map(({ html }) => html).join('\n'),
    words: group.flatMap(({ code }) => code),
    panel: panelFor(group, t),
  }));
}
