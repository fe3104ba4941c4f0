import type { Listing } from '../../engine/code.ts';
import type { Frame, Note } from '../../engine/tracer.ts';
import type { Dialect } from '../../languages/dialect.ts';
import type { Translate } from '../../site/language/translate.ts';
import { escape } from '../escape.ts';
import type { ValueStyle } from '../panel.ts';
import { isBig, valueHtml } from '../value-html.ts';
import { cellsHtml, cellWidthOf } from './cells-html.ts';
import { shortName, type LineTrace } from './listing-lines.ts';
import { sourceHtml } from './source-html.ts';
import { traceTablesOf } from './trace-table.ts';

// Rows are written as HTML: a step replaces most of them, and building each from components took
// half of its time. Every piece of text goes through `escape`.

/** One line of a student's code may make hundreds of calls. */
const MAX_CALLS = 12;

export interface BigValue {
  name: string;
  value: object;
}

interface RowsInput {
  listing: Listing;
  frame: Frame;
  lineTraces: Map<number, LineTrace>;
  run?: number;
  highlightedRows: number[];
  /** In the editor, every call gets a button beside it, and `game` is left to the Data panel. */
  isInEditor?: boolean;
  valueStyle: ValueStyle;
  dialect: Dialect;
  t: Translate;
}

/**
 * The HTML of each line, with its values beside it. A button's `data-big` is an index into
 * `bigValues`.
 */
export function rowsHtml(input: RowsInput): {
  rows: string[];
  besides: string[];
  bigValues: BigValue[];
} {
  const { listing, frame, lineTraces, run, highlightedRows, valueStyle, dialect, t } = input;
  const nameOf = (call: Frame): string => dialect.nameOf(shortName(call));
  const [lines, letters] = [listing.text, listing.kinds].map((text) => text.split('\n'));
  const tables = traceTablesOf(frame);
  const cellWidths = tables.map((table) => cellWidthOf(table, valueStyle));
  const bigValues: BigValue[] = [];
  const besides: string[] = [];
  const ranLabel = frame.name.startsWith('state:') ? '' : escape(t('code.ran'));

  function valueOrButtonHtml(name: string, value: unknown): string {
    const html = valueHtml(value, valueStyle);
    if (!isBig(value)) return `<b>${html}</b>`;
    bigValues.push({ name, value });
    const label = escape(t('code.open', { name }));
    return `<button class="big" data-big="${bigValues.length - 1}" aria-haspopup="dialog" title="${label}">${html}</button>`;
  }

  function noteHtml(note: Note, named: boolean): string {
    if (note.kind === 'set')
      return `${named ? escape(note.name) : ''} = ${valueOrButtonHtml(note.name, note.value)}`;
    const test =
      note.kind === 'compare'
        ? `${valueHtml(note.left, valueStyle)} ${escape(note.operator)} ${valueHtml(note.right, valueStyle)}`
        : '';
    return `${test} → ${valueOrButtonHtml(nameOf(frame), note.value)}`;
  }

  function rowHtml(row: number): string {
    const number = listing.line + row;
    const lineTrace = lineTraces.get(number);
    const calls = lineTrace?.calls.slice(0, MAX_CALLS) ?? [];
    const { html, linked } = sourceHtml(lines, letters, row, calls.map(nameOf), dialect.explained);
    const table = tables.find(({ first, last }) => first <= number && number <= last);

    const args = (listing.params ?? []).flatMap(([name, line], index) =>
      line === number && index in frame.args && !(input.isInEditor && name === 'game')
        ? [{ name, value: frame.args[index] }]
        : [],
    );
    const notes = args.map(
      ({ name, value }) =>
        `${args.length > 1 ? escape(name) : ''} = ${valueOrButtonHtml(name, value)}`,
    );
    calls.forEach((callee, index) => {
      if (input.isInEditor || !linked.includes(index))
        notes.push(
          `<button class="call" data-call="${index}">↳ ${escape(nameOf(callee))}</button>`,
        );
      if (callee.name.startsWith('guard:') && callee.result !== undefined)
        notes.push(`→ <b>${valueHtml(callee.result, valueStyle)}</b>`);
    });
    // Inside a loop the trace table shows the values, so only the current line repeats them.
    if (lineTrace && (!table || lineTrace.current))
      notes.push(...lineTrace.notes.map((note) => noteHtml(note, lineTrace.notes.length > 1)));

    const beside = notes.map((note) => `<span class="note">${note}</span>`);
    if (table) beside.push(cellsHtml(table, cellWidths[tables.indexOf(table)], number, run, input));
    besides[row] = beside.length > 0 ? `<span class="beside">${beside.join(' ')}</span>` : '';

    const kinds = [
      'line',
      lineTrace && 'ran',
      lineTrace?.current && 'current',
      highlightedRows.includes(row) && 'highlighted',
    ];
    return (
      `<div class="${kinds.filter(Boolean).join(' ')}" style="--indent:${Math.max(0, lines[row].search(/\S/)) + 2}ch" data-line="${number}" data-ran="${lineTrace ? ranLabel : ''}">` +
      `<code>${html}</code>${besides[row]}</div>`
    );
  }

  return { rows: lines.map((_, row) => rowHtml(row)), besides, bigValues };
}
