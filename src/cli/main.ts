import { report } from '../core/report.ts';
import { answerEach } from './records.ts';

const USAGE = `Usage: faceup COMMAND

  replay [RECORD...]   Play each record and print how the game stands, as a line of JSON.

With no RECORD, records are read from standard input, one a line.`;

const commands: Record<string, (args: string[]) => Promise<void>> = {
  replay: (args) => answerEach(args, report),
};

const [name = '', ...args] = process.argv.slice(2);
if (name === 'help' || process.argv.some((arg) => arg === '--help' || arg === '-h')) {
  console.log(USAGE);
} else if (Object.hasOwn(commands, name)) {
  await commands[name](args);
} else {
  console.error(`${name ? `There is no command "${name}".\n\n` : ''}${USAGE}`);
  process.exitCode = 2;
}
