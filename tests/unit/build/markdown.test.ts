import { expect, test } from 'vitest';
import { splitChoices } from '../../../src/build/content/choices.ts';
import { readQuestion } from '../../../src/build/content/lesson-text.ts';
import { readLesson } from '../../../src/build/content/lessons.ts';
import { siteLinks } from '../../../src/build/content/links.ts';
import { readTextFile, render } from '../../../src/build/content/markdown.ts';
import { rewordFor } from '../../../src/build/content/wording.ts';
import { editContent } from './content-folder.ts';

const FENCE = '```';
const part = (source) => ({ name: 'see', line: 10, source });
const html = (source) => render('a.md', part(source), siteLinks('en'));

function read(text) {
  editContent({ 'guides/ours/en.md': text });
  return readTextFile('guides/ours', 'en', ['idea', 'see']);
}

test.each(['# Ace', '#Ace', '\n＃　Ace'])('%j is a title', (line) => {
  expect(read(`${line}\ntext`).title).toBe('Ace');
});

test.each([
  ['after a paragraph', 'a\n::see\nb', { intro: 'a', see: 'b' }],
  ['after a list', '- a\n::see\nb', { intro: '- a', see: 'b' }],
  ['after HTML', '<div>\n::see\nb', { intro: '<div>', see: 'b' }],
  ['in full width', 'a\n：： see b', { intro: 'a', see: 'b' }],
  ['after a fence left open', `${FENCE}\na\n::see\nb`, { intro: `${FENCE}\na`, see: 'b' }],
  ['for the idea', 'a\n::idea One line\nb', { intro: 'a\n\nb', idea: 'One line' }],
])('a part begins %s', (_, text, parts) => {
  const { sections } = read(`# Ace\n${text}`);
  expect(Object.fromEntries(sections.map(({ name, source }) => [name, source.trim()]))).toEqual(
    parts,
  );
});

test.each([FENCE, '~~~'])('no part begins inside a fence of %s', (fence) => {
  const code = `${fence}\n::see\n::other\n${fence}`;
  expect(read(`# Ace\n::idea A\n${code}\n::see\n${code}`).sections).toEqual([
    { name: 'intro', line: 2, source: `\n${code}\n` },
    { name: 'idea', line: 2, source: 'A\n' },
    { name: 'see', line: 7, source: `\n${code}\n` },
  ]);
});

test.each([
  ['[a](page:play "Title")', '<p><a href="/en/play/">a</a></p>'],
  ['[*a*][b]\n\n[b]: page:play', '<p><a href="/en/play/"><em>a</em></a></p>'],
  ['[a](https://example.org "B")', '<p><a href="https://example.org" title="B">a</a></p>'],
  ['[<img src=x>](page:play)', '<p><a href="/en/play/">&lt;img src=x></a></p>'],
  ['<script>\nx\n</script>', '&lt;script>\nx\n&lt;/script>'],
  ['**「好」**的', '<p><strong>「好」</strong>的</p>'],
  [`${FENCE}\n![a](b)\n${FENCE}`, '<pre tabindex="0"><code>![a](b)\n</code></pre>'],
])('%j is rendered', (source, rendered) => {
  expect(html(source)).toBe(rendered);
});

test.each(['&', '&amp;'])("a record's keys may be joined by %s", (sign) => {
  expect(html(`[a](present:game=duel${sign}cards=K,2)`)).toContain('cards=K,2');
});

test.each([
  ['with a title', 'a\n\n[b](term:lop "Title")'],
  ['by reference', 'a\n\n[b]\n\n[b]: term:lop'],
  ['that code has quoted', '`[b](term:lop)`\n\n[b](term:lop)'],
  ['whose label is wrapped', 'a\n[b\nc](term:lop)'],
  ['to a picture', '`![`\n\n![b](https://example.org/b.png)'],
])('a bad link %s is reported at its line', (_, source) => {
  expect(() => html(source)).toThrow('a.md, line 12:');
});

test.each([
  ['Q\n- A\n- 2 * `b`', ['A', '2 * `b`'], 'Q\n\n'],
  ['Q\n* A\n* B', ['A', 'B'], 'Q\n\n'],
  ['Q\n- A\n- B\nThink.', ['A', 'B'], 'Q\n\n\nThink.'],
  ['<p>Q</p>\n- A\n- B', ['A', 'B'], '<p>Q</p>\n\n'],
  ['* x\n* y\n\n- A\n- B', ['A', 'B'], '* x\n* y\n\n\n'],
  [`${FENCE}\n- x\n${FENCE}\n- A\n- B`, ['A', 'B'], `${FENCE}\n- x\n${FENCE}\n\n`],
  ['* x\n* y\n* z', [], '* x\n* y\n* z'],
  ['1. x\n2. y', [], '1. x\n2. y'],
])('two choices are looked for in %j', (source, labels, question) => {
  expect(splitChoices(part(source), 2)).toEqual({ labels, question: part(question) });
});

test('away from its lesson, a question keeps only the labels of its links', () => {
  editContent({
    'lessons/blackjack/dealer/en.md':
      '# A\n::predict\n[*a*](term:loop)[b](step:end) <https://example.org>\n* 1\n* 2\n* 3',
  });
  expect(readQuestion(readLesson('blackjack/dealer').lesson, 'en')).toBe(
    '<p><em>a</em>b https://example.org</p>',
  );
});

test.each([
  ['~~~\nchips\n~~~\nchips', '~~~\nchips\n~~~\npoints'],
  ['``a ` chips`` chips', '``a ` chips`` points'],
  ['a ` chips\n\nchips ` b', 'a ` points\n\npoints ` b'],
  ['<https://example.org/chips> chips', '<https://example.org/chips> points'],
  [
    '[`chips` chips](https://example.org/(a)/chips)',
    '[`chips` points](https://example.org/(a)/chips)',
  ],
  ['[chips]\n\n[chips]: term:chips', '[points]\n\n[points]: term:chips'],
])('rewording %j changes only its prose', (text, reworded) => {
  editContent({ 'site.yaml': (site) => site.replace('gambling: yes', 'gambling: no') });
  expect(rewordFor('en')(text)).toBe(reworded);
});
