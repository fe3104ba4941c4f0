import type { Note } from '../../engine/tracer.ts';
import type { Translate } from '../../site/language/translate.ts';
import { escape } from '../escape.ts';
import type { ValueStyle } from '../panel.ts';
import { briefHtml, valueHtml } from '../value-html.ts';
import type { TraceTable } from './trace-table.ts';

const MAX_COLUMNS = 6;
/** In characters. Wide cells make for fewer columns, so that a row fits on a phone. */
const ROW_WIDTH = 30;
const CELL_WIDTH = { least: 4, most: 10 };

function cellHtml(note: Note | undefined, valueStyle: ValueStyle): string {
  if (typeof note?.value !== 'boolean') return note ? briefHtml(note.value, valueStyle) : '';
  return `<span role="img" aria-label="${valueHtml(note.value, valueStyle)}">${note.value ? '✓' : '✗'}</span>`;
}

/** The width of a table's cells, in characters: that of its longest value, and a margin. */
export function cellWidthOf({ passes }: TraceTable, valueStyle: ValueStyle): number {
  const lengths = passes
    .flatMap(({ runs }) => [...runs.values()])
    .map(({ notes }) => cellHtml(notes.at(-1), valueStyle).replace(/<.*?>/g, '').length + 1);
  return Math.min(Math.max(CELL_WIDTH.least, ...lengths), CELL_WIDTH.most);
}

/** One line's row of a trace table. `run` is the run that is being looked at; left out, the last. */
export function cellsHtml(
  { first, passes }: TraceTable,
  width: number,
  line: number,
  run = Infinity,
  { valueStyle, t }: { valueStyle: ValueStyle; t: Translate },
): string {
  const columns = Math.min(Math.floor(ROW_WIDTH / width), MAX_COLUMNS);
  const chosen = passes.filter(({ end }) => end < run).length;
  // One pass after the chosen one stays in view, so that pressing a column at either edge moves on.
  const from = Math.max(0, Math.min(chosen + Math.min(3, columns - 1), passes.length) - columns);
  const to = from + columns;
  const cells = passes.slice(from, to).map(({ runs, end }, column) => {
    const content = cellHtml(runs.get(line)?.notes.at(-1), valueStyle);
    const kind = end === run ? 'cell chosen' : 'cell';
    if (line !== first) return `<span class="${kind}">${content}</span>`;
    const name = escape(t('code.pass', { pass: from + column + 1 }));
    return `<button class="${kind}" data-run="${end}" data-name="${name}">${content}</button>`;
  });
  const range = t('code.passes', { from: from + 1, to, passes: passes.length });
  const ends = passes.map(({ end }) => end).join();
  const choice = `<input type="number" min="1" max="${passes.length}" placeholder="#" data-ends="${ends}" aria-label="${escape(t('code.goToPass'))}">`;
  const caption = passes.length > columns ? `${escape(range)} ${choice}` : '→';
  return `${line === first ? caption : ''}<span class="cells" style="--cell:${width}ch">${cells.join('')}</span>`;
}
