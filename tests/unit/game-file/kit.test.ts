import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeRecord } from '../../../src/core/record.ts';
import { extend, openRecord, stepsOf } from '../../../src/engine/playback.ts';
import { report } from '../../../src/engine/report.ts';
import { colourOf, inkOn } from '../../../src/game-file/table/colours.ts';
import { tableFigure } from '../../../src/game-file/table/table-figure.ts';
import { tokenName } from '../../../src/game-file/table/token-name.ts';
import { editing as javaScript } from '../../../src/languages/javascript/editing.ts';
import { KIT } from '../../../src/languages/kit-names.ts';
import { spellText } from '../../../src/languages/move-spelling.ts';
import { editing as python } from '../../../src/languages/python/editing.ts';
import * as inPython from '../python/files.ts';
import * as inJavaScript from './files.ts';

const { changed, gameOf, lineWith, playtested, replayed, starter, t } = inJavaScript;
const wanted = (name) => readFileSync(`tests/cases/wanted/${name}.js`, 'utf8');

const historyOf = (game, record = 'seed=1') => openRecord([game], `game=file&${record}`).history;
const contextOf = (game, record) => historyOf(game, record).positions.at(-1).context;
const partsOf = (game) => game.table.visible(contextOf(game));

describe.each([
  ['JavaScript', javaScript, inJavaScript],
  ['Python', python, inPython],
])('%s', (_, editing, files) => {
  const { examples, gameShowing } = editing;
  const saidAfter = async (example, move) => {
    const { context, error } = await files.replayed(gameShowing(example), `moves=${move}`);
    return error ?? context.said.replaceAll('"', "'").replaceAll(', ', ',');
  };

  test('Help has an example of each part, which draws what its twin does', async () => {
    const parts = Object.keys(KIT).filter(
      (name) => !/fromTo|random|shuffle|newDeck|lookAhead/.test(name),
    );
    expect(Object.keys(examples).sort()).toEqual(parts.sort());
    for (const name of parts) {
      const twin = await gameOf(javaScript.gameShowing(javaScript.examples[name]));
      const drawn = partsOf(await files.gameOf(gameShowing(examples[name])));
      expect(drawn, name).toEqual(partsOf(twin));
      expect(tableFigure(drawn, t).svg).not.toMatch(/NaN|undefined/);
    }
  });

  test.each([
    ['cards', 'go:0-3', 'value = [0,3]'],
    ['cards', 'go:2', 'value = [2]'],
    ['cards', 'go:3-0', 'not legal'],
    ['cards', 'go:0-0', 'not legal'],
    ['cards', 'go:0-4', 'not legal'],
    ['cards', 'go:0-1-2', 'not legal'],
    ['field', 'go:0123', "value = '0123'"],
    ['field', `go:${'a'.repeat(41)}`, 'not legal'],
    ['number', 'go:0123', 'value = 123'],
    ['number', 'go:10000', 'not legal'],
  ])('with %s, %s gives %s', async (name, move, said) => {
    expect(await saidAfter(examples[name], move)).toContain(said);
  });

  test('a picture is written into the file, changed in place and deleted', async () => {
    const blank = files.starter('blank');
    const added = editing.setPicture(blank, '貓 1', ['.r', 'k.']);
    const both = editing.setPicture(editing.setPicture(added, 'b', ['w']), '貓 1', ['bb', '..']);
    expect(editing.readPictures(both)).toEqual({ '貓 1': ['bb', '..'], b: ['w'] });
    expect(editing.readPictures(editing.setPicture(both, '貓 1'))).toEqual({ b: ['w'] });
    expect((await files.gameOf(both)).program.warnings).toEqual([]);
  });

  test('drawing on a state with a delay keeps the delay', () => {
    const slot = { from: 'looking', event: 'after', index: 0 };
    const source = editing.editChart(
      files.starter('memory'),
      { type: 'renameState', state: 'comparing', name: 'matching' },
      { type: 'setArrowField', slot, word: 'guard', names: ['ready'] },
      { type: 'addArrow', arrow: { ...slot, actions: [], target: 'first' } },
    );
    const { states, arrows } = editing.readChart(source).machine;
    expect(states.find(({ name }) => name === 'looking').delay).toBe(900);
    expect(arrows.filter(({ event }) => event === 'after')).toMatchObject([
      { guard: 'ready', target: 'matching' },
      { target: 'first' },
    ]);
    const deletion = { type: 'deleteArrow', slot };
    expect(editing.editChart(source, deletion, deletion)).not.toContain('900');
  });

  test.each([
    ['memory', '900', '3600000', '10 to 60,000'],
    ['memory', "900: 'comparing'", "900: 'comparing', 5: 'over'", 'one delay'],
    ['memory', "900: 'comparing'", "900: 'looking'", 'reenter'],
    ['memory', "'purple'", "'purpel'", 'Did you mean purple?'],
    ['memory', "background('navy')", "background('url(//a.test)')", 'There is no colour'],
    ['memory', "picture('star')", "picture('stra')", 'Did you mean star?'],
    ['memory', "'yyyyyyyy'", "'yyyyyyy'", 'has 7 pixels'],
    ['memory', "'yyyyyyyy'", "'yyy<yyyy'", '“<” stands for no colour'],
    ['2048', "sound('slide')", "sound('boom')", 'The sounds are'],
    ['2048', /(key\W+)left/, '$1lfet', 'Did you mean left?'],
    ['big-two', /(least\W+)1/, '$16', 'least must be the smaller'],
  ])('in %s, %s as %s is told at its line, with the fix', async (name, from, to, advice) => {
    const lines = files.starter(name).split('\n');
    const index = lines.findIndex((line) => line !== line.replace(from, to));
    const { error } = await files.replayed(
      lines.with(index, lines[index].replace(from, to)).join('\n'),
    );
    expect(error).toContain(advice);
    expect(error).toMatch(new RegExp(`Line ${index + 1}\\b`));
  });
});

test('whatever is typed comes back from a record as it was', async () => {
  const game = await gameOf(javaScript.gameShowing("field('', 'go')"));
  const signs = fc.constantFrom(...'0１a ,，、&%#=+:：?.)"<猜', '%41', 'go:', '👨‍👩‍👧', '…');
  const typed = fc.array(signs, { minLength: 1, maxLength: 8 }).map((all) => all.join('').trim());
  const comesBack = (text) => {
    fc.pre(text !== '');
    const played = [text, text].reduce(
      (history, each, at) => extend(history, at, spellText('go', each)),
      historyOf(game),
    );
    const { history, fault } = openRecord([game], writeRecord(played.record));
    expect([fault, history.record.moves.length]).toEqual([undefined, 2]);
    expect(report(history).context.said).toBe(`value = ${JSON.stringify(text)}`);
  };
  fc.assert(fc.property(typed, comesBack), { seed: 25, numRuns: 300 });
});

test('legal lists at most 2,000 moves, and an event with more is open', async () => {
  const standing = (parts) => replayed(javaScript.gameShowing(parts));
  const hand = (size) => `cards(newDeck().slice(0, ${size}), 'go', { least: 1, most: 5 })`;
  expect((await standing(hand(12))).legal).toHaveLength(1585);
  expect(await standing(hand(12))).not.toHaveProperty('open');
  expect(await standing(hand(13))).toMatchObject({ legal: [], open: ['go'] });
  expect((await standing("number('', 'go', 1, 2000)")).legal).toHaveLength(2000);
  expect(await standing("number('', 'go', 1, 2000), button('', 'go')")).toMatchObject({
    legal: ['go'],
    open: ['go'],
  });
});

test('the games that students asked for play', async () => {
  expect(await replayed(wanted('1a2b'), 'moves=guess:1234')).toMatchObject({ open: ['guess'] });
  expect(await replayed(wanted('memory'), 'seed=1&moves=flip:0,flip:1')).toMatchObject({
    legal: ['after'],
  });
  const { findings, wins } = await playtested(wanted('old-maid'), 10);
  expect([findings, wins.reduce((sum, [, games]) => sum + games, 0)]).toEqual([[], 30]);
});

test('a field whose examples are all refused is not called a dead end of the game', async () => {
  const { findings } = await playtested(
    changed(starter('word'), "'guess', WORDS", "'guess', ['a']"),
    1,
  );
  expect(t(findings[0].text)).toContain('Give the field an example');
});

test('a move that stays in a state does not put its delay back', async () => {
  const source = changed(starter('memory'), 'looking: {', 'looking: { on: { flip: {} },');
  const game = await gameOf(source);
  const delayAfter = (moves) => {
    const history = historyOf(game, `seed=1&moves=${moves}`);
    return game.play.delayAfter(stepsOf(history, history.record.moves.length));
  };
  expect(delayAfter('flip:0')).toBeUndefined();
  expect(delayAfter('flip:0,flip:1')).toEqual({ ms: 900, move: 'after', isNew: true });
  expect(delayAfter('flip:0,flip:1,flip:2')).toMatchObject({ isNew: false });
  const clash = changed(source, 'on: { flip: {} }', 'on: { after: {} }');
  expect((await replayed(clash)).error).toContain(`Line ${lineWith(clash, 'after: {} }')}`);
});

test('the computer is given every selection that is accepted, and never the delay', async () => {
  const game = await gameOf(starter('big-two'));
  const position = historyOf(game, 'seed=1&moves=play:0').positions.at(-1);
  const legal = game.play.inputs.choices(position);
  expect(legal).toEqual([...Array.from({ length: 13 }, (_, at) => `play:${at}`), 'pass']);
  const memory = await gameOf(starter('memory'));
  expect(
    memory.play.inputs.choices(historyOf(memory, 'seed=1&moves=flip:0,flip:1').positions[2]),
  ).toEqual([]);
});

test('people who share a device each get their own table, and only if it has secrets', async () => {
  const onlyFor = async (name, record) => {
    const game = await gameOf(starter(name));
    return game.table.picture(game.secrets.view(contextOf(game, record))).onlyFor;
  };
  expect(await onlyFor('big-two', 'seed=1')).toBe(4);
  expect(await onlyFor('big-two', 'seed=1&you=1,3')).toBe(3);
  expect(await onlyFor('big-two', 'seed=1&you=1,3&moves=play:0')).toBe(1);
  expect(await onlyFor('big-two', 'seed=1&you=1')).toBeUndefined();
  expect(await onlyFor('memory', 'seed=1')).toBeUndefined();
});

test('a cell is cut between characters, and a tile is told to a screen reader', async () => {
  const family = '👨‍👩‍👧';
  const parts = `grid(['${family.repeat(13)}', tile(['A', disc(2)], { color: '#c00', owner: 1, mark: true })], 2)`;
  const [{ cells }] = partsOf(await gameOf(javaScript.gameShowing(parts)));
  expect(cells[0].token.words).toBe(family.repeat(12));
  const words = inPython.translatorIn('en');
  expect(tokenName(cells[1].token, words)).toBe("A, player 2's disc, red, player 1's, marked");
});

test('type is legible on any colour, and only a colour is taken for one', () => {
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const part = parseInt(colour.substr(1 + 2 * at, 2), 16) / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  for (let digits = 0; digits < 0x1000; digits++) {
    const colour = colourOf(`#${digits.toString(16).padStart(3, '0')}`);
    const ratio = luminance(colour) / luminance(inkOn(colour));
    expect(Math.max(ratio, 1 / ratio)).toBeGreaterThan(4.5);
  }
  for (const given of ['url(x)', '#12345', 'constructor', 'red;x', undefined])
    expect(colourOf(given)).toBeUndefined();
});
