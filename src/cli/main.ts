import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { report } from '../engine/report.ts';
import { bestMove, countSequences } from './banqi.ts';
import { odds, simulate } from './blackjack.ts';
import { runEngine } from './mgtp.ts';
import { answerEach } from './records.ts';
import { serve } from './serve.ts';

const USAGE = `Usage: faceup COMMAND

  replay [RECORD...]              How each game stands.
  replay --game FILE [RECORD...]  The same, for a game in one file. Leave game= out.
  test [--fix] FILE               That game's tests, and what a playtest finds. --fix first
                                  makes the changes that its warnings suggest.
  match --game FILE --games N PLAYER PLAYER...
                                  Play computer players against each other, one for each seat.
                                  A player is a file, random, or computer[:easy|:hard].
  odds [RECORD...]                The exact value of a blackjack round, or of each move.
  simulate --rounds N [RECORD...] Play rounds of blackjack with best play.
  perft --depth N [RECORD...]     Count the move sequences of a face-up Banqi position.
  best --ms N [RECORD...]         The Banqi computer's move.
  engine [--ms N] [--log nodes]   Play Banqi over MGTP, on standard input and output.
  serve [--port N] [--host H]     Serve the site, on this computer alone unless told a host.
                                  It has a relay for rooms. --host alone serves the whole network.

With no COMMAND, it serves. Those that take records print one line of JSON for each.
With no RECORD, records are read from standard input.`;

const MAX_MS = 3_600_000;
const MAX_GAMES = 100_000;

class UsageError extends Error {}

type Flags = Record<string, string | undefined>;

function integerFlag(
  flags: Flags,
  name: string,
  least: number,
  most: number,
  fallback?: number,
): number {
  const text = flags[name] ?? String(fallback ?? '');
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(
    `--${name} needs a whole number from ${least} to ${most}${text ? `, not "${text}"` : ''}.`,
  );
}

function refuseArguments([word]: string[]): void {
  if (word !== undefined) throw new UsageError(`This command takes no "${word}".`);
}

/** The other commands start sooner without the parser and the sandbox. */
const gameFiles = (): Promise<typeof import('./game-file.ts')> => import('./game-file.ts');

const commands: Record<string, { flags: string[]; run(records: string[], flags: Flags): unknown }> =
  {
    replay: {
      flags: ['game'],
      run: async (records, { game }) =>
        game === undefined
          ? answerEach(records, report)
          : (await gameFiles()).replayFile(game, records),
    },
    test: {
      flags: ['fix'],
      async run([file, ...more], { fix }) {
        if (file === undefined) throw new UsageError("Name the game's file: faceup test FILE.");
        refuseArguments(more);
        await (await gameFiles()).testFile(file, fix !== undefined);
      },
    },
    match: {
      flags: ['game', 'games'],
      async run(players, flags) {
        if (!flags.game || players.length === 0)
          throw new UsageError(
            'Name a game and its players: faceup match --game FILE PLAYER PLAYER.',
          );
        const games = integerFlag(flags, 'games', 1, MAX_GAMES, 100);
        await (await import('./match.ts')).playMatch(flags.game, games, players);
      },
    },
    odds: { flags: [], run: (records) => answerEach(records, odds) },
    simulate: {
      flags: ['rounds'],
      run: (records, flags) => answerEach(records, simulate(integerFlag(flags, 'rounds', 1, 1e12))),
    },
    perft: {
      flags: ['depth'],
      run: (records, flags) =>
        answerEach(records, countSequences(integerFlag(flags, 'depth', 0, 20))),
    },
    best: {
      flags: ['ms'],
      run: (records, flags) =>
        answerEach(records, bestMove(integerFlag(flags, 'ms', 0, MAX_MS, 1000))),
    },
    engine: {
      flags: ['ms', 'log'],
      run(args, flags) {
        refuseArguments(args);
        if (flags.log !== undefined && flags.log !== 'nodes')
          throw new UsageError(`--log takes "nodes", not "${flags.log}".`);
        return runEngine(
          flags.ms === undefined ? undefined : integerFlag(flags, 'ms', 0, MAX_MS),
          flags.log !== undefined,
        );
      },
    },
    serve: {
      flags: ['port', 'host'],
      run(args, flags) {
        refuseArguments(args);
        return serve(integerFlag(flags, 'port', 0, 65_535, 8021), flags.host || '127.0.0.1');
      },
    },
  };

function parse(args: string[], names: string[]): [string[], Flags] {
  try {
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    return [positionals, values];
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

const given = process.argv.slice(2).map((arg, index, all) => {
  // Every flag is parsed as having a value, and these two may be given without one.
  if (arg === '--fix') return '--fix=yes';
  return arg === '--host' && (all[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg;
});
const [name, ...args] = /^[^-]/.test(given[0] ?? '') ? given : ['serve', ...given];
try {
  // The command line is one script, so its workers run this file too.
  if (!isMainThread) await (await import('./sandbox-thread.ts')).answerCalls();
  else if (name === 'help' || process.argv.some((arg) => arg === '--help' || arg === '-h'))
    console.log(USAGE);
  else if (Object.hasOwn(commands, name))
    await commands[name].run(...parse(args, commands[name].flags));
  else throw new UsageError(`There is no command "${name}".`);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 2;
}
