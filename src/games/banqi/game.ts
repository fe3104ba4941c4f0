import type { Game, Position, Score, Settings, Sound, Step } from '../../core/game.ts';
import { message } from '../../core/message.ts';
import { randomFor } from '../../core/random.ts';
import { shuffle } from '../cards/rules/shuffle.ts';
import { ALL_PIECES, capturedOf, missingFrom, PIECE_TYPES, pieceName } from './army.ts';
import { computerToMove, explain, playerName, playerOf } from './explain.ts';
import { machine } from './machine.ts';
import { narrate, ruleCard } from './narrate.ts';
import { notation, readSetup, toEvent, writeBoard } from './notation.ts';
import { CANNON, colourOf, EMPTY, FACE_DOWN, kindOf } from './rules/pieces.ts';
import { areNeighbours, inLine, pieceAt, SQUARES } from './rules/squares.ts';
import type { Banqi } from './rules/types.ts';

function start(settings: Settings, seed: string): Banqi {
  const { board, turn, hidden: given, names, computer, level, options } = readSetup(settings);
  const pile = given.length > 0 ? given : shuffle(missingFrom(board), randomFor(seed, 0));
  let laid = 0;
  const hidden = board.map((piece) => (piece === FACE_DOWN ? pile[laid++] : EMPTY));
  const faceDown = pile
    .slice(0, laid)
    .sort((a, b) => ALL_PIECES.indexOf(a) - ALL_PIECES.indexOf(b));
  return {
    turn,
    firstColour: turn,
    board,
    hidden,
    faceDown,
    last: null,
    seen: [],
    result: null,
    names,
    computer,
    level,
    options,
  };
}

function moves({ board, turn }: Banqi): string[] {
  const worthTrying = SQUARES.flatMap((from, place) => {
    const piece = board[place];
    if (piece === FACE_DOWN) return [from];
    if (!turn || colourOf(piece) !== turn) return [];
    const reaches = kindOf(piece) === CANNON ? inLine : areNeighbours;
    return SQUARES.filter((to) => to !== from && reaches(from, to)).map((to) => `${from}-${to}`);
  });
  return [...worthTrying.sort(), 'resign', 'timeout'];
}

/** Pieces taken by each player, capture by capture. */
function score(positions: Position<Banqi>[]): Score {
  const values = [0, 0];
  const rounds = positions.flatMap(({ context }, move) => {
    const before = positions[move - 1]?.context;
    if (!before || context.last === before.last || context.last?.taken === EMPTY) return [];
    values[playerOf(before, before.turn)]++;
    return [{ from: move - 1, to: move, values: [...values] }];
  });
  return {
    players: [0, 1].map((player) => playerName(positions[0].context, player)),
    start: [0, 0],
    rounds,
  };
}

function soundOf({ state, context }: Step<Banqi>): Sound | undefined {
  if (state === 'gameOver') return context.result?.winner ? 'win' : 'lose';
  if (state !== 'passing') return undefined;
  if (context.last?.taken !== EMPTY) return 'knock';
  return context.last.from === context.last.to ? 'clink' : 'slide';
}

export const game: Game<Banqi> = {
  id: 'banqi',
  machine,
  notation,
  start,
  view: (game) => ({
    ...game,
    hidden: game.board.map((piece) => (piece === FACE_DOWN ? piece : EMPTY)),
  }),
  secrets: ['turnUp'],
  moves,
  summary: (game) => ({
    phase: game.result ? 'gameOver' : 'playing',
    board: writeBoard(game.board),
    turn: game.turn,
    result: game.result,
    firstColour: game.firstColour,
    last: game.last && { ...game.last, piece: pieceAt(game.board, game.last.to) },
    captured: capturedOf(game),
    quietPlies: Math.max(0, game.seen.length - 1),
  }),
  explain,
  narrate,
  ruleCard,
  moveLabel: (move) =>
    toEvent(move).to ? message('move.squares', { move }) : message(`move.${move}`),
  groupOf(move, { board }) {
    const { from, to } = toEvent(move);
    const group =
      from === to
        ? message('group.file', { file: to[0] })
        : message('group.piece', { piece: pieceName(pieceAt(board, from)), from });
    return { group, member: to };
  },
  token: (value) =>
    [...PIECE_TYPES, FACE_DOWN].includes(value)
      ? { text: value, tone: colourOf(value) ?? 'hidden' }
      : undefined,
  ruledOut: ({ guard, event }, { options }) =>
    (event === 'timeout' && options.clock === 'none') ||
    (guard === 'isRepetition' && options.repeats === 'none'),
  showcase:
    'game=banqi&board=XXXX/XrXX/XXXX/XCGX/XXnX/Xp-X/XXXX/XXXX&turn=red&seed=hello&moves=b5-b7',
  options: ['quiet', 'repeats'],
  openings: { computer: { computer: '2' } },
  score,
  soundOf,
  computersTurn: ({ context }) => computerToMove(context),
};
