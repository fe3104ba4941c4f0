import type { Hand, Seat, Table } from './types.ts';

export function seatInTurn(table: Table): Seat {
  return table.seats[table.turn.seat];
}

export function handInTurn(table: Table): Hand {
  const { seat, hand } = table.turn;
  return table.seats[seat].hands[hand];
}

export function withSeat(table: Table, seat: Seat): Table {
  const seats = [...table.seats];
  seats[table.turn.seat] = seat;
  return { ...table, seats };
}

export function withHand(table: Table, hand: Hand): Table {
  const seat = seatInTurn(table);
  const hands = [...seat.hands];
  hands[table.turn.hand] = hand;
  return withSeat(table, { ...seat, hands });
}

export function moreSeats(table: Table): boolean {
  return table.turn.seat + 1 < table.seats.length;
}

export function moreHands(table: Table): boolean {
  const hands = seatInTurn(table).hands;
  if (table.turn.hand + 1 < hands.length) {
    return true;
  }
  return moreSeats(table);
}

export function passTurn(table: Table): Table {
  const { seat, hand } = table.turn;
  if (hand + 1 < seatInTurn(table).hands.length) {
    return { ...table, turn: { seat, hand: hand + 1 } };
  }
  return { ...table, turn: { seat: seat + 1, hand: 0 } };
}
