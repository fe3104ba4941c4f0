import type { Seat, Table } from './types.ts';

export const MOST_CHIPS = 1e12;

export function mayGoOn(seat: Seat, unit: number): boolean {
  return seat.chips >= unit && seat.chips <= MOST_CHIPS;
}

export function gameEnds(table: Table): boolean {
  for (const seat of table.seats) {
    if (!mayGoOn(seat, table.options.unit)) {
      return true;
    }
  }
  return false;
}

export function coveredBet(seat: Seat, unit: number): number {
  const units = Math.floor(seat.chips / unit);
  const most = Math.max(units, 1) * unit;
  return Math.min(seat.bet, most);
}

export function clearTable(table: Table): Table {
  const seats = [];
  for (const seat of table.seats) {
    const bet = coveredBet(seat, table.options.unit);
    seats.push({ ...seat, bet, hands: [] });
  }
  return {
    ...table,
    seats,
    dealer: [],
    faceUp: false,
    turn: { seat: 0, hand: 0 },
  };
}

export function resetSeats(table: Table): Table {
  const seats = [];
  for (const seat of table.seats) {
    seats.push({
      ...seat,
      chips: seat.startingChips,
      bet: table.options.unit,
      wins: 0,
      pushes: 0,
      losses: 0,
    });
  }
  return { ...table, seats };
}
