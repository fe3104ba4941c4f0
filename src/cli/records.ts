import { createInterface } from 'node:readline';
import { translatorFor } from '../build/strings.ts';
import { reasonOf } from '../core/message.ts';
import { openRecord, type History } from '../core/playback.ts';
import { GAMES } from '../games/all.ts';

type Command = (history: History) => object;

function answer(text: string, command: Command): object {
  let game: string | undefined;
  try {
    const { history, fault } = openRecord(GAMES, text);
    game = history.game.id;
    return fault ? { error: translatorFor('en', game)(fault) } : command(history);
  } catch (error) {
    return { error: translatorFor('en', game)(reasonOf(error)) };
  }
}

/** Prints one line of JSON for each record given, or else for each line of standard input. */
export async function answerEach(records: string[], command: Command): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', () => process.exit());
  for await (const text of records.length > 0
    ? records
    : createInterface({ input: process.stdin })) {
    if (records.length === 0 && text.trim() === '') continue;
    const result = answer(text, command);
    if ('error' in result) process.exitCode = 1;
    console.log(JSON.stringify(result));
  }
}
