import { describe, expect, test } from 'vitest';
import { isDamaged, readHomework, writeHomework } from '../../../src/classroom/homework.ts';
import { writeRecord } from '../../../src/core/record.ts';
import { play } from '../helpers.ts';

const HOMEWORK = {
  items: ['a/b', 'exercise:c'],
  due: '2027-01-31',
  why: '為什麼 a&b=1+1, <b>100%</b>? #1',
};
const RECORD = 'game=blackjack&table=party&names=A%26B,C%3FD%3D1&seed=7&moves=deal,deal';
const ADDRESS = 'https://school.example/my-class/en/play/';

describe.each([
  ['as it is', (text) => `#${text}`],
  ['with &amp;', (text) => `#${text.replaceAll('&', '&amp;')}`],
  ['with &amp; twice', (text) => `#${text.replaceAll('&', '&amp;amp;')}`],
  ['with %26', (text) => `#${text.replaceAll('&', '%26')}`],
  ['with %3D', (text) => `#${text.replaceAll('=', '%3D')}`],
  ['with %23', (text) => `${ADDRESS}%23${text}`],
  ['wholly encoded', (text) => ADDRESS + encodeURIComponent(`#${text}`)],
  ['with a tail', (text) => `#${text}?openExternalBrowser=1`],
  ['with a tail as a field', (text) => `#${text}&openExternalBrowser=1`],
  ['with a query', (text) => `${ADDRESS}?openExternalBrowser=1#${text}`],
])('a link %s', (_, rewrite) => {
  test('sets the same homework', () => {
    const link = rewrite(writeHomework(HOMEWORK));
    expect([readHomework(link), isDamaged(link)]).toEqual([HOMEWORK, false]);
  });
  test('deals the same game', () => {
    expect(writeRecord(play(rewrite(RECORD)).record)).toBe(RECORD);
  });
});

test('a question typed into a link keeps its sense', () => {
  expect(readHomework('#items=a/b&why=Why+so?%20&v=1').why).toBe('Why so?');
});

test.each(['#items=a/b&due=2027-01', '#items=a/b&du', '#ite'])(
  '%s is known to be cut short',
  (link) => {
    expect(isDamaged(link)).toBe(true);
  },
);
