import { parseArgs } from 'node:util';
import { report } from '../core/report.ts';
import { countSequences } from './banqi.ts';
import { answerEach } from './records.ts';

const USAGE = `Usage: faceup COMMAND

  replay [RECORD...]              How each game stands.
  perft --depth N [RECORD...]     Count the move sequences of a face-up Banqi position.

Each prints one line of JSON a record. With no RECORD, records are read from standard input.`;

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

const commands: Record<
  string,
  { flags: string[]; run(records: string[], flags: Flags): Promise<void> }
> = {
  replay: { flags: [], run: (records) => answerEach(records, report) },
  perft: {
    flags: ['depth'],
    run: (records, flags) => answerEach(records, countSequences(wholeFlag(flags, 'depth', 0, 20))),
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

const [name = '', ...args] = process.argv.slice(2);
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
