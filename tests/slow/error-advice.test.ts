import { tokenizer } from 'acorn';
import { expect, test } from 'vitest';
import { reasonOf } from '../../src/core/message.ts';
import { openPlayableFile } from '../../src/game-file/open-file.ts';
import { playRandomGame } from '../../src/game-file/playtest/random-games.ts';
import { Playtest } from '../../src/game-file/playtest/playtest.ts';
import { lineOf } from '../../src/languages/faults.ts';
import { starter } from '../unit/game-file/files.ts';

// Spoils each starter in one place at a time, and counts how often the message is right.

const STARTERS = ['blank', 'sticks', 'tic-tac-toe', 'duel', 'blackjack', 'banqi'];
const PLAYTEST_GAMES = 3;

const tokensOf = (source) => [...tokenizer(source, { ecmaVersion: 'latest', locations: true })];

/** What a student is told first: why the file does not run, a crash in play, or else a warning. */
async function complaintAbout(source) {
  try {
    const { game } = await openPlayableFile(source);
    const playtest = new Playtest(game.program.machine.states);
    const crash = () => playtest.report().findings.find(({ kind }) => kind === 'crash')?.text;
    for (let played = 0; played < PLAYTEST_GAMES && !crash(); played++)
      playtest.add(playRandomGame(game, played + 1));
    return crash() ?? game.program.warnings[0];
  } catch (error) {
    return reasonOf(error);
  }
}

/** The first message inside another whose code matches. */
function findInside(message, pattern) {
  if (!message?.code) return undefined;
  if (pattern.test(message.code)) return message;
  return Object.values(message.values ?? {})
    .map((inner) => findInside(inner, pattern))
    .find(Boolean);
}

const share = (right, all) =>
  `${right} of ${all} (${all ? Math.round((100 * right) / all) : 100}%)`;

test.each(STARTERS)('%s: each bracket is deleted in turn', { timeout: 600_000 }, async (name) => {
  const source = starter(name);
  const brackets = tokensOf(source).filter(({ type }) => /^[()[\]{}]$/.test(type.label));
  let rightLines = 0;
  let suggestions = 0;
  let rightSuggestions = 0;
  for (const { start, end, loc, type } of brackets) {
    const complaint = await complaintAbout(source.slice(0, start) + source.slice(end));
    const isRightLine = lineOf(complaint) === loc.start.line;
    const suggestion = findInside(complaint, /^sandbox\.un(closed|opened)/);
    if (isRightLine) rightLines++;
    if (suggestion) suggestions++;
    if (isRightLine && suggestion?.values.partner === type.label) rightSuggestions++;
  }
  console.log(
    `${name}, brackets: line ${share(rightLines, brackets.length)}, suggestion ${share(rightSuggestions, suggestions)}`,
  );
  expect(rightLines / brackets.length).toBeGreaterThanOrEqual(0.9);
  expect(rightSuggestions / suggestions).toBeGreaterThanOrEqual(0.9);
});

/** A letter doubled, dropped, swapped or in the other case, by turns. */
function misspell(word, turn) {
  const at = Math.floor(word.length / 2);
  const ways = [
    word.slice(0, at) + word[at] + word.slice(at),
    word.slice(0, at) + word.slice(at + 1),
    word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1),
    word[0].toUpperCase() + word.slice(1),
  ];
  const typo = ways[turn % ways.length];
  return word.length > 3 && typo !== word ? typo : ways[0];
}

/** Every name in the code, and every name of a state or a function that the machine has in quotes. */
function namesIn(source) {
  const tokens = tokensOf(source);
  const words = tokens.filter(({ type }) => type.label === 'name').map(({ value }) => value);
  const machineEnd = source.indexOf('\n};', source.indexOf('const machine'));
  return tokens.flatMap(({ type, value, start, loc }) => {
    const { line } = loc.start;
    if (type.label === 'name' && !/^(let|of)$/.test(value)) return { word: value, start, line };
    const isInMachine = type.label === 'string' && start < machineEnd && words.includes(value);
    return isInMachine ? { word: value, start: start + 1, line } : [];
  });
}

test.each(STARTERS)('%s: each name is misspelt in turn', { timeout: 600_000 }, async (name) => {
  const source = starter(name);
  const names = namesIn(source);
  const counts = { told: 0, rightLines: 0, suggestions: 0, rightSuggestions: 0 };
  for (const [turn, { word, start, line }] of names.entries()) {
    const typo = misspell(word, turn);
    const complaint = await complaintAbout(
      source.slice(0, start) + typo + source.slice(start + word.length),
    );
    if (!complaint) continue;
    const suggestion = findInside(complaint, /didYouMean|misnamed|ownMisspelt/)?.values;
    // The advice may be about either end: the use, or the declaration that nothing uses now.
    const namedLines = [lineOf(complaint), suggestion?.madeAt];
    const suggested = suggestion?.wanted ?? suggestion?.name;
    const isRight = suggested === word || (suggested === typo && suggestion.madeAt === line);
    counts.told++;
    if (namedLines.includes(line)) counts.rightLines++;
    if (suggestion) counts.suggestions++;
    if (isRight) counts.rightSuggestions++;
  }
  const { told, rightLines, suggestions, rightSuggestions } = counts;
  console.log(
    `${name}, ${names.length} names: line ${share(rightLines, told)}, suggestion ${share(rightSuggestions, suggestions)}`,
  );
  expect(rightLines / told).toBeGreaterThanOrEqual(0.9);
  expect(rightSuggestions / suggestions).toBeGreaterThanOrEqual(0.9);
});
