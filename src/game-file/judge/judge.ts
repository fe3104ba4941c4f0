import { message, reasonOf, type Message } from '../../core/message.ts';
import { parseRecord } from '../../core/record.ts';
import { loadFileGame, type FileGame } from '../file-game.ts';
import { openFile } from '../open-file.ts';
import { recordOf, withGame, withoutGame } from '../records.ts';
import type { RunOptions } from '../run/runner.ts';
import { runTests } from '../trials/tests.ts';
import type { Standard } from './facts.ts';
import { Referee, type Pair, type Parting } from './pair.ts';
import { findParting, shortest } from './search.ts';

/** A game is judged by how it plays beside the true one, and never by its text. */
export type Verdict =
  | { kind: 'passed'; games: number }
  | ({ kind: 'parted'; record: string; moves: string[] } & Parting)
  | { kind: 'failed'; why: Message };

function shortfallInTests(mine: FileGame): Message | undefined {
  const { results, untested } = runTests(mine);
  const failed = results.find(({ failure }) => failure);
  if (failed) return message('judge.testFails', { name: failed.name });
  const idle = results.find(({ expects }) => !expects);
  if (idle) return message('judge.testIdle', { name: idle.name });
  return untested.length > 0 ? message('judge.untested', { count: untested.length }) : undefined;
}

function shortfallOf(truth: FileGame, mine: FileGame, { also }: Standard): Message | undefined {
  const showing = also.includes('hidden') && truth.hidden.find((key) => !mine.hidden.includes(key));
  if (showing) return message('judge.notHidden', { name: showing });
  return also.includes('tests') ? shortfallInTests(mine) : undefined;
}

/** With `quickly`, any game on which the two part will do, and not only a short one. */
export async function judgeFile(
  standard: Standard,
  source: string,
  options: RunOptions & { quickly?: boolean } = {},
): Promise<Verdict> {
  const truth = await loadFileGame('truth', standard.truth, options);
  try {
    const { game: mine } = await openFile(source, options);
    const referee = new Referee(truth, mine, standard);
    const listed = standard.cases.map((text): Pair => {
      const { seed, moves } = parseRecord(truth, withGame(truth.id, text)).record;
      return referee.follow(seed, moves);
    });
    const failing = listed.find(({ parting }) => parting);
    const { pair, games } = failing ? { pair: failing, games: 0 } : findParting(referee);
    if (pair) {
      const { seed, moves, parting } = options.quickly ? pair : shortest(referee, pair);
      return {
        kind: 'parted',
        record: withoutGame(recordOf('', seed, moves)),
        moves,
        ...(parting as Parting),
      };
    }
    const why = shortfallOf(truth, mine, standard);
    return why ? { kind: 'failed', why } : { kind: 'passed', games: games + listed.length };
  } catch (error) {
    return { kind: 'failed', why: reasonOf(error) };
  }
}
