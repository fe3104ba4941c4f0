import { seatInTurn, withSeat } from './turns.ts';
import type { Table } from './types.ts';

export type BetCheck =
  'ok' | 'tooLow' | 'tooHigh' | 'offUnit';

export function checkBet(
  table: Table,
  bet: number,
): BetCheck {
  const unit = table.options.unit;
  if (bet < unit) {
    return 'tooLow';
  }
  if (bet > seatInTurn(table).chips) {
    return 'tooHigh';
  }
  if (bet % unit !== 0) {
    return 'offUnit';
  }
  return 'ok';
}

export function steppedBet(
  table: Table,
  units: number,
): number {
  const bet = seatInTurn(table).bet;
  return bet + units * table.options.unit;
}

export function placeBet(table: Table, bet: number): Table {
  const seat = seatInTurn(table);
  return withSeat(table, { ...seat, bet });
}
