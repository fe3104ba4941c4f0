import { expect, test } from 'vitest';
import { briefHtml, valueHtml } from '../../../src/inspector/value-html.ts';

const TAG = '<img src="x">&';

test.each([[TAG], [[TAG]], [{ [TAG]: TAG }], [{ first: [TAG], second: 1, third: 2 }]])(
  'the text in %j stays text',
  (value) => {
    expect(valueHtml(value)).toContain('&#60;img src=&#34;x&#34;>&#38;');
    expect(valueHtml(value) + briefHtml(value)).not.toContain('<img');
  },
);

test('a long list gives its start and its length, and a card is drawn as one', () => {
  const tokens = (value) => (value === 'AS' ? { text: 'A♠', tone: 'black' } : undefined);
  expect(valueHtml([...Array(20).keys()])).toBe('[0 1 2 3… ×20]');
  expect(valueHtml(['AS', 'win'], tokens)).toBe(`[<span class="token black">A♠</span> 'win']`);
});
