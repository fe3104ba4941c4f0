import type { Listing } from '../../engine/code.ts';
import type { Frame, Note } from '../../engine/tracer.ts';
import type { Translate } from '../../site/language/translate.ts';
import { escape } from '../escape.ts';
import type { Tokens } from '../panel.ts';
import { isBig, valueHtml } from '../value-html.ts';
import { cellsHtml } from './cells-html.ts';
import { shortName, type Mark } from './listing-lines.ts';
import { sourceHtml } from './source-html.ts';
import { tablesOf } from './trace-table.ts';

// Rows are written as HTML: a step replaces most of them, and building each from components took
// half of its time. Every piece of text goes through `escape`.

/** A line of a student's may make hundreds. */
const MOST_CALLS = 12;

export interface BigValue {
  name: string;
  value: object;
}

interface Call {
  listing: Listing;
  frame: Frame;
  marks: Map<number, Mark>;
  run?: number;
  spokenRows: number[];
  tokens?: Tokens;
  t: Translate;
}

/** Each line with its values beside it. A button's `data-big` is a place in `bigs`. */
export function rowsHtml(call: Call): { rows: string[]; bigs: BigValue[] } {
  const { listing, frame, marks, run, spokenRows, tokens, t } = call;
  const [lines, letters] = [listing.text, listing.kinds].map((text) => text.split('\n'));
  const tables = tablesOf(frame);
  const bigs: BigValue[] = [];
  const ranLabel = frame.name.startsWith('state:') ? '' : escape(t('code.ran'));

  function shown(name: string, value: unknown): string {
    const html = valueHtml(value, tokens);
    if (!isBig(value)) return `<b>${html}</b>`;
    bigs.push({ name, value });
    const label = escape(t('code.open', { name }));
    return `<button class="big" data-big="${bigs.length - 1}" aria-haspopup="dialog" title="${label}">${html}</button>`;
  }

  function noteHtml(note: Note, named: boolean): string {
    if (note.kind === 'set')
      return `${named ? escape(note.name) : ''} = ${shown(note.name, note.value)}`;
    const test =
      note.kind === 'compare'
        ? `${valueHtml(note.left, tokens)} ${escape(note.operator)} ${valueHtml(note.right, tokens)}`
        : '';
    return `${test} → ${shown(shortName(frame), note.value)}`;
  }

  function rowHtml(row: number): string {
    const number = listing.line + row;
    const mark = marks.get(number);
    const calls = mark?.calls.slice(0, MOST_CALLS) ?? [];
    const { html, linked } = sourceHtml(lines, letters, row, calls.map(shortName));
    const table = tables.find(({ first, last }) => first <= number && number <= last);

    const args = (listing.params ?? []).flatMap(([name, line], index) =>
      line === number && index in frame.args ? [{ name, value: frame.args[index] }] : [],
    );
    const notes = args.map(
      ({ name, value }) => `${args.length > 1 ? escape(name) : ''} = ${shown(name, value)}`,
    );
    calls.forEach((made, index) => {
      if (!linked.includes(index))
        notes.push(
          `<button class="call" data-call="${index}">↳ ${escape(shortName(made))}</button>`,
        );
      if (made.name.startsWith('guard:') && made.result !== undefined)
        notes.push(`→ <b>${valueHtml(made.result)}</b>`);
    });
    // In a loop the table has the values, and only the line at hand spells them out.
    if (mark && (!table || mark.current))
      notes.push(...mark.notes.map((note) => noteHtml(note, mark.notes.length > 1)));

    const beside = notes.map((note) => `<span class="note">${note}</span>`);
    if (table) beside.push(cellsHtml(table, number, run, call));
    const kinds = [
      'line',
      mark && 'ran',
      mark?.current && 'current',
      spokenRows.includes(row) && 'spoken',
    ];
    return (
      `<div class="${kinds.filter(Boolean).join(' ')}" data-line="${number}" data-ran="${mark ? ranLabel : ''}">` +
      `<code>${html}</code>${beside.length > 0 ? `<span class="beside">${beside.join(' ')}</span>` : ''}</div>`
    );
  }

  return { rows: lines.map((_, row) => rowHtml(row)), bigs };
}
