import { fileTranslator } from '../build/file-strings.ts';
import type { StoredLang } from '../core/lang.ts';
import { reasonOf, Refusal, type Message } from '../core/message.ts';
import { LEVELS } from '../game-file/notation.ts';
import { firstFaultOf, resultOf, type MatchGame } from '../game-file/players/match-result.ts';
import type { PlayerSpec } from '../game-file/players/player.ts';
import { recordOf, withoutGame } from '../game-file/records.ts';
import { runMatch } from '../sandbox/worker/run-match.ts';
import { Progress } from './progress.ts';
import { CLI_STRINGS, readCodeFile } from './read-file.ts';
import { printEach } from './records.ts';
import { SandboxThread } from './sandbox-thread.ts';

const say = (why: Message, lang?: StoredLang): string => fileTranslator(lang, CLI_STRINGS)(why);

function playerNamed(name: string): PlayerSpec {
  if (name === 'random') return { kind: 'random' };
  const level = LEVELS.find((each) => name === `computer:${each}`);
  if (level || name === 'computer') return { kind: 'computer', level };
  return { kind: 'file', ...readCodeFile(name) };
}

const langOf = (player: PlayerSpec): StoredLang =>
  player.kind === 'file' ? player.lang : undefined;

const recordIn = ({ seed, moves }: MatchGame): string => withoutGame(recordOf('', seed, moves));

/** Each player's first fault, and the game's own. */
function reportFaults(
  games: MatchGame[],
  names: string[],
  players: PlayerSpec[],
  lang: StoredLang,
): void {
  for (const [player, name] of names.entries()) {
    const fault = firstFaultOf(games, player);
    if (fault)
      console.error(
        `${name}: ${say(fault.why, langOf(players[player]))}\n  ${recordIn(fault.game)}`,
      );
  }
  const crashed = games.find(({ crash }) => crash);
  if (!crashed?.crash) return;
  console.error(`The game itself crashed: ${say(crashed.crash, lang)}\n  ${recordIn(crashed)}`);
  process.exitCode = 1;
}

export async function playMatch(path: string, count: number, names: string[]): Promise<void> {
  const progress = new Progress();
  let thread: SandboxThread | undefined;
  let lang: StoredLang;
  try {
    const game = readCodeFile(path);
    const players = names.map(playerNamed);
    lang = game.lang;
    thread = new SandboxThread([lang, ...players.map(langOf)].find(Boolean));
    const { seats } = await thread.call('describeForMatch', game);
    if (seats !== players.length) throw new Refusal('cli.seats', { seats, given: players.length });
    const games = await runMatch(thread, { game, players, games: count }, (soFar) => {
      progress.show(`${soFar.length} of ${count} games`);
      return true;
    });
    progress.clear();
    reportFaults(games, names, players, lang);
    console.log(JSON.stringify(resultOf(games, players.length)));
  } catch (error) {
    progress.clear();
    await printEach([''], () => ({ error: say(reasonOf(error), lang) }));
  } finally {
    thread?.stop();
  }
}
