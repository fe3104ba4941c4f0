import { parseArgs } from 'node:util';
import { report } from '../engine/report.ts';
import { bestMove, countSequences } from './banqi.ts';
import { odds, simulate } from './blackjack.ts';
import { runEngine } from './mgtp.ts';
import { answerEach } from './records.ts';
import { serve } from './serve.ts';

const USAGE = `Usage: faceup COMMAND

  replay [RECORD...]              How each game stands.
  replay --game FILE [RECORD...]  The same, for a game in one file. Leave game= out.
  test FILE                       That game's tests, and what a playtest finds.
  odds [RECORD...]                The exact value of a blackjack round, or of each move.
  simulate --rounds N [RECORD...] Play rounds of blackjack with best play.
  perft --depth N [RECORD...]     Count the move sequences of a face-up Banqi position.
  best --ms N [RECORD...]         The Banqi computer's move.
  engine [--ms N] [--log nodes]   Play Banqi over MGTP, on standard input and output.
  serve [--port N] [--host H]     Serve the site, on this computer alone unless told a host.
                                  It has a relay for rooms. --host alone serves the whole network.

With no COMMAND, it serves. Those that take records print one line of JSON for each.
With no RECORD, records are read from standard input.`;

const MOST_MS = 3_600_000;

class Misuse extends Error {}

type Flags = Record<string, string | undefined>;

function wholeFlag(
  flags: Flags,
  name: string,
  least: number,
  most: number,
  usual?: number,
): number {
  const text = flags[name] ?? String(usual ?? '');
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Misuse(
    `--${name} needs a whole number from ${least} to ${most}${text ? `, not "${text}"` : ''}.`,
  );
}

function refuseWords([word]: string[]): void {
  if (word !== undefined) throw new Misuse(`This command takes no "${word}".`);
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
      flags: [],
      async run([file, ...more]) {
        if (file === undefined) throw new Misuse("Name the game's file: faceup test FILE.");
        refuseWords(more);
        await (await gameFiles()).testFile(file);
      },
    },
    odds: { flags: [], run: (records) => answerEach(records, odds) },
    simulate: {
      flags: ['rounds'],
      run: (records, flags) => answerEach(records, simulate(wholeFlag(flags, 'rounds', 1, 1e12))),
    },
    perft: {
      flags: ['depth'],
      run: (records, flags) =>
        answerEach(records, countSequences(wholeFlag(flags, 'depth', 0, 20))),
    },
    best: {
      flags: ['ms'],
      run: (records, flags) =>
        answerEach(records, bestMove(wholeFlag(flags, 'ms', 0, MOST_MS, 1000))),
    },
    engine: {
      flags: ['ms', 'log'],
      run(words, flags) {
        refuseWords(words);
        if (flags.log !== undefined && flags.log !== 'nodes')
          throw new Misuse(`--log takes "nodes", not "${flags.log}".`);
        return runEngine(
          flags.ms === undefined ? undefined : wholeFlag(flags, 'ms', 0, MOST_MS),
          flags.log !== undefined,
        );
      },
    },
    serve: {
      flags: ['port', 'host'],
      run(words, flags) {
        refuseWords(words);
        return serve(wholeFlag(flags, 'port', 0, 65_535, 8021), flags.host || '127.0.0.1');
      },
    },
  };

function parse(args: string[], names: string[]): [string[], Flags] {
  try {
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    return [positionals, values];
  } catch (error) {
    throw new Misuse((error as Error).message);
  }
}

const given = process.argv
  .slice(2)
  .map((arg, index, all) =>
    arg === '--host' && (all[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
  );
const [name, ...args] = /^[^-]/.test(given[0] ?? '') ? given : ['serve', ...given];
try {
  if (name === 'help' || process.argv.some((arg) => arg === '--help' || arg === '-h'))
    console.log(USAGE);
  else if (Object.hasOwn(commands, name))
    await commands[name].run(...parse(args, commands[name].flags));
  else throw new Misuse(`There is no command "${name}".`);
} catch (error) {
  if (!(error instanceof Misuse)) throw error;
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 2;
}
