import type { Step } from '../../core/game.ts';
import { message, type Message } from '../../core/message.ts';
import { pieceName } from './army.ts';
import { sideName } from './explain.ts';
import { CANNON, EMPTY, enemyOf, kindOf } from './rules/pieces.ts';
import { pieceAt } from './rules/squares.ts';
import type { Banqi, LastMove } from './rules/types.ts';

function narrateMove(game: Banqi, { from, to, taken }: LastMove): Message {
  const piece = pieceAt(game.board, to);
  const capture = kindOf(piece) === CANNON ? 'jumped' : 'captured';
  const what = from === to ? 'flipped' : taken === EMPTY ? 'stepped' : capture;
  return message(`say.${what}`, { from, to, piece: pieceName(piece), taken: pieceName(taken) });
}

function narrateResult(game: Banqi): Message {
  const { winner = null, reason } = game.result ?? {};
  const loser = sideName(game, winner ? enemyOf(winner) : game.turn);
  const cause = message(`end.${reason}`, { loser, limit: game.options.quiet });
  if (!game.turn) return message('say.unplayed', { cause });
  return message(winner ? 'say.won' : 'say.drawn', { winner: sideName(game, winner), cause });
}

export function narrate({ state, context: game, taken }: Step<Banqi>): Message {
  const side = sideName(game, game.turn);
  if (state === 'gameOver') return narrateResult(game);
  if (!game.last) return message(game.turn ? 'say.setUp' : 'say.start', { side });
  const move = narrateMove(game, game.last);
  return message(taken?.arrow.from === 'firstFlip' ? 'say.firstFlip' : `say.${state}`, {
    move,
    side,
  });
}

export function ruleCard({ options: { quiet, repeats, clock } }: Banqi): Message[] {
  const fixed = [
    'title',
    'start',
    'turn',
    'ranks',
    'exception',
    'cannon',
    'lose',
    'quiet',
    `repeats.${repeats}`,
  ];
  return [...fixed, clock === 'none' ? 'clock.none' : 'clock.minutes'].map((line) =>
    message(`rules.${line}`, { quiet, clock }),
  );
}
