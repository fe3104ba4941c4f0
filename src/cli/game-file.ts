import { writeFileSync } from 'node:fs';
import { fileTranslator } from '../build/file-strings.ts';
import { reasonOf, type Message } from '../core/message.ts';
import { openRecord } from '../engine/playback.ts';
import { report } from '../engine/report.ts';
import type { FileGame } from '../game-file/file-game.ts';
import { openFile } from '../game-file/open-file.ts';
import { textOfFile } from '../game-file/file-text.ts';
import { FILE_ID, withGame, withoutGame } from '../game-file/records.ts';
import { howOften } from '../game-file/playtest/how-often.ts';
import type { PlaytestReport } from '../game-file/playtest/playtest.ts';
import { runTests } from '../game-file/tests.ts';
import { stringsOf, verbatim } from '../game-file/words.ts';
import { textAsNumberWarnings } from '../game-file/text-as-number.ts';
import { applyTextEdits, fixOf } from '../languages/faults.ts';
import { nodeLanguage } from '../languages/node-language.ts';
import { nodeWatchdog, StalledError } from '../sandbox/node-watchdog.ts';
import { runPlaytest } from '../sandbox/worker/run-playtest.ts';
import { Progress } from './progress.ts';
import { bytesOf, CLI_STRINGS, readCodeFile } from './read-file.ts';
import { printEach } from './records.ts';
import { threadsForJob, type SandboxThread } from './sandbox-thread.ts';

/** It has the words of the file that was last loaded, and of its language. */
let t = fileTranslator(undefined, CLI_STRINGS);

/** Why some work on a game failed. Any other error is a bug, and is thrown again. */
const whyFailed = (error: unknown): Message =>
  error instanceof StalledError ? verbatim(error.message) : reasonOf(error);

/** The game in a file, or why there is none. */
async function load(path: string): Promise<FileGame | Message> {
  try {
    const { source, lang } = readCodeFile(path);
    t = fileTranslator(lang, CLI_STRINGS);
    const options = { language: await nodeLanguage(lang), watchdog: nodeWatchdog(path) };
    const { game } = await openFile(source, options);
    t = fileTranslator(lang, { ...CLI_STRINGS, ...stringsOf(game.program, game.title) });
    return game;
  } catch (error) {
    return whyFailed(error);
  }
}

const printError = (why: Message): Promise<void> => printEach([''], () => ({ error: t(why) }));

export async function replayFile(path: string, records: string[]): Promise<void> {
  let game = await load(path);
  let answered = false;
  await printEach(records, async (text) => {
    answered = true;
    if ('code' in game) return { error: t(game) };
    try {
      const { history, fault } = openRecord([game], withGame(game.id, text));
      if (fault) return { error: t(fault) };
      return { ...report(history), record: withoutGame({ ...history.record, at: undefined }) };
    } catch (error) {
      if (error instanceof StalledError) game = await load(path);
      return { error: t(whyFailed(error)) };
    }
  });
  if ('code' in game && !answered) await printError(game);
}

/** True if they all pass. */
function printTests(game: FileGame): boolean {
  const { results, untested } = runTests(game);
  for (const { name, failure } of results)
    console.log(failure ? `FAIL  ${name}: ${t(failure)}` : `pass  ${name}`);
  const passed = results.filter(({ failure }) => !failure).length;
  const arrows = game.outline.arrows.length;
  console.log(
    `${passed} of ${results.length} tests pass, and take ${arrows - untested.length} of ${arrows} arrows.`,
  );
  return passed === results.length;
}

function printPlaytest({
  games,
  moves,
  findings,
  neverReached,
  lengths,
  wins,
}: PlaytestReport): void {
  console.log(`\nPlaytest: ${t('playtest.played', { games, moves })}`);
  for (const finding of findings) {
    const { kind, text, record } = finding;
    console.log(`${t(`playtest.${kind}`)}: ${t(text)}`);
    console.log(`  ${t(howOften(finding, games))}\n  ${record}`);
  }
  if (findings.length === 0) console.log(t('playtest.clean'));
  if (neverReached.length > 0) console.log(t('playtest.neverReached', { states: neverReached }));
  const longest = lengths.at(-1)?.[0];
  if (longest !== undefined)
    console.log(`Games last ${lengths[0][0]} to ${longest} ${longest === 1 ? 'move' : 'moves'}.`);
  for (const [player, count] of wins)
    console.log(`${t(player ? 'playtest.player' : 'playtest.draw', { player })}: ${count}`);
}

const warningsOf = (game: FileGame): Message[] => [
  ...game.program.warnings,
  ...textAsNumberWarnings(game),
];

/** Makes the fixes that the file's error or warnings come with. The old text is kept beside it. */
async function fixFile(path: string): Promise<void> {
  const game = await load(path);
  const fixable = ('code' in game ? [game] : warningsOf(game)).filter(fixOf);
  if (fixable.length === 0) return;
  const bytes = bytesOf(path);
  const edits = fixable.flatMap((problem) => fixOf(problem) ?? []);
  writeFileSync(`${path}.bak`, bytes);
  writeFileSync(path, applyTextEdits(textOfFile(bytes), edits));
  for (const problem of fixable) console.log(`Fixed: ${t(problem)}`);
  console.log(`The file as it was is now ${path}.bak.\n`);
}

/** Progress and each new finding go to standard error as they come. */
async function playtest(threads: SandboxThread[], source: string): Promise<PlaytestReport> {
  const progress = new Progress();
  let told = 0;
  try {
    return await runPlaytest(threads, { id: FILE_ID, source }, (report) => {
      for (const { kind, text } of report.findings.slice(told))
        progress.note(`Found: ${t(`playtest.${kind}`)}${kind === 'endless' ? '' : `: ${t(text)}`}`);
      told = report.findings.length;
      const played = t('playtest.played', { games: report.games, moves: report.moves });
      progress.show(`Playtest ${Math.floor(report.progress * 100)}%: ${played}`);
      return true;
    });
  } finally {
    progress.clear();
  }
}

async function printFindings(
  game: FileGame,
  source: string,
  threads: SandboxThread[],
): Promise<void> {
  const warnings = warningsOf(game);
  for (const warning of warnings) console.log(`Warning: ${t(warning)}`);
  if (warnings.some(fixOf)) console.log('To mend what can be mended, run this again with --fix.');
  const passed = printTests(game);
  const found = await playtest(threads, source);
  printPlaytest(found);
  if (!passed || found.findings.some(({ kind }) => kind !== 'endless')) process.exitCode = 1;
}

export async function testFile(path: string, fix: boolean): Promise<void> {
  let threads: SandboxThread[] = [];
  try {
    if (fix) await fixFile(path);
    const { source, lang } = readCodeFile(path);
    threads = threadsForJob(lang);
    // One loads on the second core while this thread runs the file's tests.
    threads[0].start();
    const game = await load(path);
    if ('code' in game) await printError(game);
    else await printFindings(game, source, threads);
  } catch (error) {
    await printError(whyFailed(error));
  } finally {
    for (const thread of threads) thread.stop();
  }
}
