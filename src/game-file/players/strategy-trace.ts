import { unlessRefused } from '../../core/message.ts';
import type { FullStep } from '../../engine/machine/stepper.ts';
import type { TraceContext } from '../../engine/step-trace.ts';
import type { Run } from '../../engine/tracer.ts';
import { AFTER } from '../../languages/program.ts';
import type { LogLine } from '../../sandbox/runner.ts';
import type { FileGame } from '../file-game.ts';
import type { Context } from '../rules.ts';
import { maskGame } from '../masking.ts';
import type { Strategy } from './strategy.ts';

/** Shows a file's `strategy` in the code path, as the first code of each of the computer's moves. */
export class StrategyTrace {
  readonly #game: FileGame;
  readonly #strategy: Strategy;
  /** By question, since a search may take seconds. */
  readonly #traces = new Map<string, ReturnType<Strategy['trace']>>();
  readonly #printed = new Map<number, LogLine[]>();

  constructor(game: FileGame, strategy: Strategy) {
    this.#game = game;
    this.#strategy = strategy;
  }

  /** What it printed as it chose a move, if that move has been shown. */
  printedAt(move: number): LogLine[] {
    return this.#printed.get(move) ?? [];
  }

  runsFor = ({ code, history, xray }: TraceContext, { taken, from, before }: FullStep): Run[] => {
    const game = this.#game;
    const context = before as Context;
    const event = taken?.arrow.event;
    if (!taken || !event || event === AFTER) return [];
    // Its trace would show its hand.
    if (!xray && game.secretKeys.hiddenFromOthers.length > 0) return [];
    if (!game.play.computersTurn?.({ state: from, context })) return [];

    const { moves } = context.lastWait;
    const question = game.questionAt(context, history?.positions.slice(0, moves) ?? []);
    // So would that of a player whose table shows it a hand that is listed in `hidden`.
    const isPublic =
      question?.seen === maskGame(context.saved, game.secretKeys, question?.player ?? 0);
    if (!xray && !isPublic) return [];
    const key = JSON.stringify(question);
    const traced =
      this.#traces.get(key) ?? (question && unlessRefused(() => this.#strategy.trace(question)));
    if (!traced) return [];
    this.#traces.set(key, traced);
    this.#printed.set(moves + 1, traced.printed);
    const { line } = code.arrowLines[taken.arrow.id];
    return [{ line, lastLine: line, notes: [], calls: traced.frames }];
  };
}
