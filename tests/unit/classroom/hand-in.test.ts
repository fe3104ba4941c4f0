import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAllLessons } from '../../../src/build/content/course.ts';
import { translatorFor } from '../../../src/build/strings.ts';
import { rowsOf, writeCsv } from '../../../src/classroom/gradebook.ts';
import { readHandIns, writeCode, writeHandIn } from '../../../src/classroom/hand-in.ts';
import { readHomework, writeHomework } from '../../../src/classroom/homework.ts';
import { markAll } from '../../../src/classroom/marking.ts';
import { mergeWork } from '../../../src/course/progress.ts';

const file = readFileSync('tests/formats/hand-in-v1.json', 'utf8');
const { student, homework, time, work } = JSON.parse(file);
const handIn = { student, homework, time, work };
const code = await writeCode(handIn);
const changed = (fields) => JSON.stringify({ ...JSON.parse(file), ...fields });
const read = (contents) => Array.fromAsync(readHandIns('file', new Blob([contents])));

test.each([
  ['a version 1 file', file],
  ['a version 1 code', readFileSync('tests/formats/hand-in-v1.txt', 'utf8')],
  ['a file with a byte-order mark', `\uFEFF${file}`],
  ['a file in UTF-16', Buffer.from(`\uFEFF${file}`, 'utf16le')],
  ['what is written today', writeHandIn(handIn)],
  [
    'a code broken into lines, amid other text',
    `Here: "${code.replace(/.{40}/g, '$&\r\n ')}" thanks`,
  ],
])('%s opens whole', async (_, contents) => {
  expect(await read(contents)).toEqual([{ source: 'file', handIn }]);
});

test.each([
  [{ homework: undefined }, { homework: '' }],
  [{ homework: 7 }, { homework: '' }],
  [{ more: 1, student: { ...student, more: 1 } }, {}],
  [{ work: [] }, { work: {} }],
  [
    { work: { ...work, a: null, constructor: 'junk', b: { answer: 1, prediction: '2' } } },
    { work: { ...work, a: {}, constructor: {}, b: { prediction: '2' } } },
  ],
])('a hand-in with a harmless flaw opens (%#)', async (flaw, opened) => {
  expect(await read(changed(flaw))).toEqual([{ source: 'file', handIn: { ...handIn, ...opened } }]);
});

test.each([
  ['cutShort', file.slice(0, 200)],
  ['cutShort', ''],
  ['cutShort', code.slice(0, 90)],
  ['damaged', code.slice(0, 90) + code.slice(98)],
  ['damaged', file.replace('"seat":"7",', '')],
  ['damaged', changed({ v: '2' })],
  ['damaged', changed({ time: 9e15 })],
  ['damaged', changed({ work: null })],
  ['otherKind', 'null'],
  ['otherKind', changed({ format: 'other', v: 2 })],
  ['otherKind', '%PDF-1.7'],
  ['otherKind', '{"name":"faceup"}'],
  ['newer', file.replace('"v":1', '"v":2')],
  ['newer', '{"format":"faceup-hand-in","v":2}'],
  ['newer', 'FACEUP2.anything'],
  ['tooBig', file + ' '.repeat(2_100_000)],
  ['tooBig', await writeCode({ ...handIn, homework: 'x'.repeat(3e6) })],
])('a bad hand-in is named: %s (%#)', async (cause, contents) => {
  expect(await read(contents)).toMatchObject([{ fault: { code: `handIn.${cause}` } }]);
});

test('a bad code in a column leaves the others', async () => {
  const results = await read([code, code.slice(0, 50), code].join('\n'));
  expect(results.map(({ source, fault }) => [source, fault?.code])).toEqual([
    ['file (1)', undefined],
    ['file (2)', 'handIn.cutShort'],
    ['file (3)', undefined],
  ]);
});

test('merging keeps the first prediction and a passing answer, in either order', () => {
  const early = { prediction: '1', answer: 'good', passed: true, time: 1 };
  const late = { prediction: '2', answer: 'bad', time: 2 };
  expect([mergeWork(early, late), mergeWork(late, early)]).toEqual(
    Array(2).fill({ ...early, time: 2 }),
  );
});

test('a homework link holds any question', () => {
  const set = { items: ['a/b', 'c/d'], due: '2027-01-31', why: '為什麼 1+1 & <b>100%</b>?' };
  expect(readHomework(`#${writeHomework(set)}`)).toEqual(set);
});

const items = [{ id: 'blackjack/dealer', title: 'Dealer' }];
async function gradebook(handIns, roster = []) {
  const key = readAllLessons().map(({ lesson }) => lesson);
  const { marked } = await markAll(
    key,
    handIns.map((each, index) => [`f${index}`, new Blob([writeHandIn({ ...handIn, ...each })])]),
    () => {},
  );
  return rowsOf(marked, roster, readHomework(homework), items);
}
const pupil = (seat, name, group = '3B') => ({ class: group, seat, name });
const outline = (rows) =>
  rows.map(({ student, score, notes }) =>
    [student.seat, student.name, score, ...notes.map(({ code }) => code)].join(' '),
  );

test('scores are worked out again, and of two hand-ins the later counts', async () => {
  const forged = { 'blackjack/dealer': { answer: 'game=blackjack', passed: true } };
  const rows = await gradebook([
    { student: pupil('10', 'A'), time: 2, work: forged },
    { student: pupil('１０', 'a', '3b'), time: 1 },
    { student: pupil('9', 'B') },
  ]);
  expect(outline(rows)).toEqual(['9 B 1', '１０ a 0 note.later']);
  expect(rows[0].handIn.marks['blackjack/dealer']).toEqual({ done: true, predicted: false });
});

test('a slip in one detail still finds its student, and never takes the place of another', async () => {
  const roster = ['A', 'B', 'C', 'D', 'E'].map((name, index) => pupil(String(index + 1), name));
  const typed = [
    pupil('1', 'A'),
    pupil('1', 'B'),
    pupil('3', 'C', 'Year 3 B'),
    pupil('4', 'Dee'),
    pupil('1', 'Z'),
  ];
  expect(
    outline(
      await gradebook(
        typed.map((student) => ({ student })),
        roster,
      ),
    ),
  ).toEqual([
    '1 A 1',
    '1 Z 1 note.notListed',
    '2 B 1 note.signedAs',
    '3 C 1 note.signedAs',
    '4 D 1 note.signedAs',
    '5 E  note.missing',
  ]);
});

test('in the CSV, text stays text', async () => {
  const rows = await gradebook([
    { student: pupil('1', '=1+1', '3-1') },
    { student: pupil('2', '學生, "乙"') },
  ]);
  expect(
    writeCsv(rows, readHomework(homework), items, translatorFor('en', 'classroom')).split('\r\n'),
  ).toEqual([
    '\uFEFFClass,Seat number,Name,Score,Out of,Dealer,Why?,Notes',
    `"'3-1",1,"'=1+1",1,1,1,Because.,`,
    '3B,2,"學生, ""乙""",1,1,1,Because.,',
    '',
  ]);
});
