import type { MoveEvent } from '../../languages/simulation.ts';
import type { FileGame } from '../file-game.ts';
import { hasSecrets } from '../masking.ts';
import type { Level } from '../notation.ts';
import { spellEvent, type SimPosition, type Turn } from '../simulator.ts';
import { guesserFor } from './guess.ts';
import type { Question } from './question.ts';
import { Search, type SearchBudget } from './search.ts';
import { nextPress, randomPlayWanders } from './several-presses.ts';

// The built-in player, for any game. At every level it takes a win in one move, and blocks a loss in one.

const BUDGETS: Record<Level, SearchBudget> = {
  easy: { work: 2_000_000, games: 20 },
  medium: { work: 24_000_000, games: 3000 },
  hard: { work: 110_000_000, games: 20_000 },
};

/** With secrets, a win is sure only if it is one in this many guesses. */
const GUESSES_TO_AGREE = 4;
/** What looking for a safe move may spend. It is for tables of thousands of selections. */
const SAFETY_WORK = 150_000_000;

/** The moves that win at once for the player in turn, with no luck. */
function winningMovesAt({ moves, outcomes, player }: Turn): MoveEvent[] {
  return moves.filter(
    (_, at) => !outcomes[at].usesChance && outcomes[at].winners?.includes(player),
  );
}

function sureWin(
  game: FileGame,
  first: Turn,
  guess: (round: number) => SimPosition,
): MoveEvent | undefined {
  let wins = winningMovesAt(first);
  for (let round = 1; hasSecrets(game.secretKeys) && round < GUESSES_TO_AGREE; round++) {
    const turn =
      wins.length > 0 && game.simulator.step(guess(round), { lists: 'outcomes', only: wins });
    wins = turn ? winningMovesAt(turn) : [];
  }
  return wins[0];
}

/** The first move after which the game is not lost, at once or by the next player's answer. */
function firstSafeMove(
  { simulator }: FileGame,
  position: SimPosition,
  me: number,
  ranked: MoveEvent[],
  certain: Set<MoveEvent>,
): MoveEvent | undefined {
  const isLoss = (winners?: number[]): boolean =>
    Boolean(winners?.length) && !winners?.includes(me);
  const mostWork = simulator.work + SAFETY_WORK;
  // An answer that beats one move mostly beats the next too, so it is tried first.
  const threats: MoveEvent[] = [];

  function loses(event: MoveEvent, only?: MoveEvent[]): boolean {
    const next = simulator.step(position, { event, lists: 'outcomes', only });
    if (!next || next.winners || next.player === me) return isLoss(next?.winners);
    const answer = next.moves.find(
      (_, at) => !next.outcomes[at].usesChance && isLoss(next.outcomes[at].winners),
    );
    if (answer && !only) threats.push(answer);
    return answer !== undefined;
  }

  return ranked.find((move) => {
    if (!certain.has(move) || simulator.work > mostWork) return true;
    return !(threats.length > 0 && loses(move, threats)) && !loses(move);
  });
}

export function chooseMove(game: FileGame, question: Question, level: Level = 'medium'): MoveEvent {
  const { moves, player } = question;
  if (moves.length === 1) return moves[0];
  game.simulator.rewind();
  const guess = guesserFor(game, question);
  const position = guess(0);
  const isOpenGame = !hasSecrets(game.secretKeys);
  const turn = game.simulator.step(position, {
    lists: 'outcomes',
    only: isOpenGame ? undefined : moves,
  });
  const asked = new Map(moves.map((move) => [spellEvent(move), move]));
  const win = turn && sureWin(game, turn, guess);
  if (win && asked.has(spellEvent(win))) return win;

  const press = randomPlayWanders(game) && nextPress(game, position);
  if (press && asked.has(spellEvent(press))) return press;

  const withoutLuck = turn?.moves.filter((_, at) => !turn.outcomes[at].usesChance) ?? [];
  const certain = new Set(withoutLuck.flatMap((move) => asked.get(spellEvent(move)) ?? []));
  const search = new Search(game, question, guess, isOpenGame ? certain : new Set());
  const ranked = search.rank(BUDGETS[level]);
  // A guess at the others' cards is no reason to overrule the search.
  const knowsAnswers = game.secretKeys.hiddenFromOthers.length === 0;
  return (knowsAnswers && firstSafeMove(game, position, player, ranked, certain)) || ranked[0];
}
