import Papa from 'papaparse';
import type { Translate } from '../../site/language/translate.ts';
import type { Homework, HomeworkItem } from '../homework.ts';
import type { Student } from '../student.ts';
import type { GradebookRow } from './gradebook.ts';
import type { ItemMark } from './marking.ts';

export type Cells = (string | number | undefined)[][];

export interface ExtraColumn {
  heading: string;
  cellFor(student: Student): number | undefined;
}

/** What a spreadsheet would take for a formula, or a class such as 3-1 that it would take for a date. */
const NEEDS_ESCAPING = /^[\s]*[=+\-@＝＋－＠]|^[\t\r]|^\d+[-/]\d+$/;

/** An answer that could not be judged gets an empty cell, not a zero. */
function pointFor(mark?: ItemMark): number | undefined {
  if (mark?.notJudged) return undefined;
  return mark?.done ? 1 : 0;
}

export function gradebookCells(
  rows: GradebookRow[],
  { why }: Homework,
  items: HomeworkItem[],
  t: Translate,
  extra: ExtraColumn[] = [],
): Cells {
  const headings = [
    ...['class', 'seat', 'name'].map((part) => t(`student.${part}`)),
    t('mark.score'),
    t('mark.outOf'),
    ...items.map(({ title }) => title),
    ...extra.map(({ heading }) => heading),
    ...(why ? [why] : []),
    t('mark.notes'),
  ];
  const data = rows.map(({ student, score, best, notes, why: answers }) => [
    student.class,
    student.seat,
    student.name,
    score,
    items.length,
    ...items.map(({ id }) => (score === undefined ? undefined : pointFor(best[id].mark))),
    ...extra.map((column) => column.cellFor(student)),
    ...(why ? [answers.join('\n\n')] : []),
    notes.map((note) => t(note)).join(' '),
  ]);
  return [headings, ...data];
}

/** Without the byte-order mark, Excel misreads Chinese. */
export const writeCsv = (cells: Cells): Blob =>
  new Blob([`\uFEFF${Papa.unparse(cells, { escapeFormulae: NEEDS_ESCAPING })}\r\n`], {
    type: 'text/csv',
  });

/** Cells are typed in this format, so text needs no escaping. */
export async function writeXlsx(cells: Cells): Promise<Blob> {
  const { default: write } = await import('write-excel-file/universal');
  const columns = cells[0].map(() => ({ width: 16 }));
  return write(cells, { columns, stickyRowsCount: 1 }).toBlob();
}
