import { writeRecord } from '../core/record.ts';
import { legalMoves } from './legality.ts';
import type { History } from './playback.ts';

/** How a game stands after its last move: what `replay` prints and what a lesson can ask about. */
export function report({ game, record, positions }: History, xray = true): Record<string, unknown> {
  const last = positions[positions.length - 1];
  const listed = legalMoves(game, last).map((move) => game.notation.listAs?.(move) ?? move);
  return {
    record: writeRecord({ ...record, at: undefined }),
    phase: last.state,
    legal: listed.filter(Boolean).sort(),
    ...game.play.summary(xray ? last.context : game.secrets.view(last.context)),
  };
}
