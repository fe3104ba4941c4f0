import { initialTransition, transition } from 'xstate';
import { source } from '../e2e/source.ts';

/** The record of a blackjack game with so many moves. */
export function longGame(length) {
  let history = source.play('game=blackjack&table=casino&chips=1000000&seed=bench');
  const moves = [];
  for (
    let [snapshot] = initialTransition(source.blackjackMachine, history.positions[0].context);
    moves.length < length;
  ) {
    const type = {
      betting: 'deal',
      playing: moves.length % 2 ? 'hit' : 'stand',
      roundOver: 'next',
    }[snapshot.value];
    [snapshot] = transition(source.blackjackMachine, snapshot, { type });
    moves.push(type);
  }
  history = { ...history, record: { ...history.record, moves } };
  return source.writeRecord(history.record);
}
