import { readFileSync } from 'node:fs';
import { fileStrings } from '../../../src/build/file-strings.ts';
import { reasonOf } from '../../../src/core/message.ts';
import { openRecord } from '../../../src/engine/playback.ts';
import { report } from '../../../src/engine/report.ts';
import { openFile } from '../../../src/game-file/open-file.ts';
import { Playtest } from '../../../src/game-file/playtest/playtest.ts';
import { playRandomGame, shortenFound } from '../../../src/game-file/playtest/random-games.ts';
import { chooseMove } from '../../../src/game-file/computer/computer.ts';
import { spellEvent } from '../../../src/game-file/simulator.ts';
import { newSandboxApi } from '../../../src/sandbox/worker/api.ts';
import { translator } from '../../../src/site/language/translate.ts';

export const t = translator('en', fileStrings('en', 'studio'));

export const starter = (name) => readFileSync(`content/starters/${name}/game.js`, 'utf8');

/** A text with one part replaced, which must be there. */
export function changed(source, from, to) {
  if (!source.includes(from)) throw new Error(`There is no "${from}".`);
  return source.replace(from, () => to);
}

export const lineWith = (source, text) =>
  source.split('\n').findIndex((line) => line.includes(text)) + 1;

export const gameOf = async (source, options) => (await openFile(source, options)).game;

/** What `replay` prints, with an error in English. */
export async function replayed(source, record = 'seed=1', options = {}, words = t) {
  try {
    const { history, fault } = openRecord([await gameOf(source, options)], `game=file&${record}`);
    return fault ? { error: words(fault) } : report(history);
  } catch (error) {
    return { error: words(reasonOf(error)) };
  }
}

export async function playtested(source, games = 100, options = {}) {
  const game = await gameOf(source, options);
  const playtest = new Playtest(game.program.machine.states);
  for (let number = 1; number <= games && playtest.progress < 1; number++)
    playtest.add(playRandomGame(game, number));
  await playtest.shorten((found) => shortenFound(game, found));
  return playtest.report();
}

/** What a computer player is asked at the end of a record. */
export function questionIn(game, record) {
  const { history, fault } = openRecord([game], `game=file&${record}`);
  if (fault) throw new Error(t(fault));
  return game.questionAt(history.positions.at(-1).context, history.positions.slice(0, -1));
}

/** The built-in player's move. Its luck is the same for every record. */
export const choiceIn = (game, record, level = 'easy') =>
  spellEvent(chooseMove(game, { ...questionIn(game, record), luck: 'same' }, level));

/** It answers as a page's worker does. */
export function workerInThisThread(options = {}) {
  const api = newSandboxApi(options);
  return { call: async (name, ...args) => structuredClone(await api[name](...args)) };
}
