import { z } from 'astro/zod';
import { dequal } from 'dequal/lite';
import { reasonOf, unlessRefused, type Message } from '../../core/message.ts';
import { measure } from '../../engine/measure.ts';
import { openRecord, type History } from '../../engine/playback.ts';
import { report } from '../../engine/report.ts';
import type { FilePosition } from '../../game-file/playout.ts';
import { crashIn, lineOf } from '../../languages/faults.ts';
import { dataOf } from '../../languages/saved-game.ts';
import type { FileGame } from '../../game-file/file-game.ts';
import type { Requirements } from '../../game-file/judge/facts.ts';
import { judgeFile } from '../../game-file/judge/judge.ts';
import { withGame } from '../../game-file/records.ts';
import type { StudioTask } from '../../course/make/task.ts';
import type { PlayerTask } from '../../course/make/player-task.ts';
import { defaultLanguage } from '../../languages/default-language.ts';
import { nodeWatchdog } from '../../sandbox/node-watchdog.ts';
import { inEnglish, openContentFile } from '../games.ts';
import {
  ContentError,
  exists,
  listFolders,
  readText,
  readYaml,
  memoize,
  requirePlainName,
} from './files.ts';
import { readSite } from './site.ts';
import { listOf, yesOrNo, type ErrorAt } from './values.ts';

export const VIEWS = ['play', 'draw', 'tests', 'playtest', 'computer', 'help'] as const;

/** In the order of the course. */
const KINDS = ['lesson', 'exercise', 'strategy'] as const;

const count = z.coerce.number().int().min(0).max(10_000);

const schema = z.strictObject({
  kind: z.enum(KINDS).default('exercise'),
  order: z.coerce.number().default(Number.MAX_SAFE_INTEGER),
  game: z.string().optional(),
  betting: yesOrNo.default(false),
  offered: yesOrNo.default(true),
  record: z.string().default('seed=1'),
  view: z.enum(VIEWS).default('play'),
  predict: z
    .strictObject({ record: z.string(), ask: z.string(), choices: listOf(z.string()) })
    .optional(),
  keys: listOf(z.string()).default([]),
  without: listOf(z.string()).default([]),
  also: listOf(z.enum(['state', 'table', 'hidden', 'tests'])).default([]),
  cases: z.array(z.string()).default([]),
  games: count.default(100),
  wins: count.default(0),
  losses: count.optional(),
});

const readFolder = memoize((id: string) =>
  readYaml(`make/${requirePlainName(`make/${id}`, id)}/task.yaml`, schema),
);

/** The folders of content/make/ that this site keeps: its lessons, its exercises, and then its strategies. */
export function listTasks(): Pick<StudioTask, 'id' | 'kind'>[] {
  const { games, gambling } = readSite();
  return listFolders('make')
    .map((id) => ({ id, ...readFolder(id).data }))
    .filter(({ offered }) => offered)
    .filter(({ game, betting }) => (!game || games.includes(game)) && (gambling || !betting))
    .sort(
      (one, other) =>
        KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || one.order - other.order,
    )
    .map(({ id, kind }) => ({ id, kind }));
}

/** A record on a task's game. If it `mayCrash`, its last move may be one that shows a planted fault. */
export function playOn(game: FileGame, text: string, errorAt: ErrorAt, mayCrash = false): History {
  let fault: Message | undefined;
  try {
    const playback = openRecord([game], withGame(game.id, text));
    fault = playback.fault;
    if (!mayCrash) report(playback.history);
    if (!fault || (mayCrash && crashIn(fault))) return playback.history;
  } catch (error) {
    fault = reasonOf(error);
  }
  throw errorAt(inEnglish(fault));
}

/** The text and the prediction are about start.js, so start.py must play as it does. */
async function requireSameStart(id: string, start: FileGame, records: string[]): Promise<void> {
  const path = `make/${id}/start.py`;
  if (!exists(path) || !readSite().code.includes('python')) return;
  const { game } = await openContentFile({
    id: 'file',
    path,
    source: readText(path),
    lang: 'python',
  });
  for (const record of records) {
    const errorAt: ErrorAt = (advice) => new ContentError(path, 1, advice);
    const [wanted, found] = [start, game].map(
      (each) => playOn(each, record, errorAt, true).positions.at(-1) as FilePosition,
    );
    if (
      wanted.state !== found.state ||
      !dequal(dataOf(wanted.context.saved), dataOf(found.context.saved))
    )
      throw errorAt(
        `After ${record}, this game is not as start.js leaves it. Make the two play alike.`,
      );
  }
}

export interface TaskSource {
  task: StudioTask;
  requirements: Requirements | PlayerTask;
  start: FileGame;
}

const openTaskFile = async (id: string, file: string): Promise<FileGame> => {
  const path = `make/${id}/${file}`;
  return (await openContentFile({ id: 'file', path, source: readText(path) })).game;
};

/** The task is to make start.js play as true.js does. */
async function readRequirements(id: string): Promise<Requirements> {
  const { data, errorAt } = readFolder(id);
  const { keys, without, also, cases } = data;
  const model = await openTaskFile(id, 'true.js');
  cases.forEach((text, index) =>
    playOn(model, text, (advice) => errorAt(['cases', index], advice)),
  );
  const first = dataOf(model.rules.start('1').saved);
  const stray = keys.find((key) => !(key in first));
  if (stray)
    throw errorAt(['keys'], `start() in true.js returns no "${stray}". Correct it, or remove it.`);

  const requirements = { model: readText(`make/${id}/true.js`), keys, without, also, cases };
  const options = { quickly: true, watchdog: nodeWatchdog(`content/make/${id}/`) };
  const verdict = await judgeFile(requirements, readText(`make/${id}/start.js`), options);
  if (verdict.kind === 'passed')
    throw errorAt(
      ['keys'],
      'start.js already plays as true.js does. Change one, or list more under keys, also or cases.',
    );
  return requirements;
}

/** The task is to write a strategy that beats opponent.js at the game in start.js. */
function readPlayerTask(id: string, start: FileGame): PlayerTask {
  const { data, errorAt } = readFolder(id);
  const { games, wins, losses = games } = data;
  if (!start.hasComputer || !start.program.hasStrategy)
    throw errorAt(['kind'], 'For a strategy, start.js needs turn, winner and strategy. Add them.');
  if (wins > games || (wins === 0 && losses >= games))
    throw errorAt(['wins'], 'Ask for some of the games under wins, or allow fewer under losses.');
  const path = `make/${id}/opponent.js`;
  unlessRefused(
    () => defaultLanguage.readPlayer(readText(path)),
    (why) => {
      throw new ContentError(path, lineOf(why) ?? 1, inEnglish(why));
    },
  );
  const game = { source: readText(`make/${id}/start.js`) };
  return { game, opponent: { kind: 'file', source: readText(path) }, games, wins, losses };
}

export const readTask = memoize(async (id: string): Promise<TaskSource> => {
  const { data, errorAt } = readFolder(id);
  const { kind, record, view, predict } = data;
  const at =
    (...path: PropertyKey[]): ErrorAt =>
    (advice) =>
      errorAt(path, advice);
  const start = await openTaskFile(id, 'start.js');
  playOn(start, record, at('record'), true);
  const isStrategy = kind === 'strategy';
  const requirements = isStrategy ? readPlayerTask(id, start) : await readRequirements(id);
  const opponent = isStrategy ? readText(`make/${id}/opponent.js`) : undefined;

  await requireSameStart(id, start, [record, predict?.record ?? record]);

  const answer =
    predict && String(measure(playOn(start, predict.record, at('predict', 'record')), predict.ask));
  if (answer && !predict.choices.includes(answer))
    throw errorAt(
      ['predict', 'choices'],
      `The machine's answer is ${answer}. Add it to the choices, or change the record.`,
    );
  const prediction = answer ? { choices: predict.choices, answer } : undefined;
  return { task: { id, kind, record, view, prediction, opponent }, requirements, start };
});
