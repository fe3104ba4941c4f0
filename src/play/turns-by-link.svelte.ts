import { untrack } from 'svelte';
import { fingerprintOf } from '../core/fingerprint.ts';
import { isFolderGame } from '../engine/game.ts';
import type { AddressBar } from '../session/address-bar.svelte.ts';
import type { Session } from '../session/session.svelte.ts';
import { randomSeed } from '../site/browser/seed.ts';
import type { Seating } from '../site/game-ui.ts';
import { recordForFriends, tableForFriends } from './friends-table.ts';
import { dealOf, readLinkGame, writeLinkGame } from './link-games.ts';
import { isMatchUnderWay } from './matches.ts';
import { withoutRunning } from './new-game.ts';
import { lastSeatToMove, seatInTurn } from './turn-seats.ts';

export interface TurnsByLink {
  readonly isOn: boolean;
  /** The turn has been passed on, so the clocks wait for the friend's link. */
  readonly isWaiting: boolean;
  /** What turning it on would do to the game on the table. */
  readonly change?: 'computer' | 'seats' | 'newGame';
  /** The game does not say whose turn it is, so each move ends a turn. */
  readonly hasNoSeats: boolean;
  turnOn(): void;
  turnOff(): void;
  /** Says that the turn after these moves is not this tab's to play. */
  passAt(moves: string[]): void;
}

interface Inputs {
  session: Session;
  addressBar: AddressBar;
  seating?: Seating;
  /** The link's moves are on the table, on a page that can offer the next link. */
  isReady: () => boolean;
  /** A move made here has ended a turn. */
  onPass: () => void;
}

const markOf = (moves: string[]): string => fingerprintOf(moves.join());

/** Whether this tab plays its game by link, and when its turn ends. */
export function takeTurnsByLink(inputs: Inputs): TurnsByLink {
  const { session, addressBar, seating } = inputs;
  const { game } = session;
  const deal = $derived(dealOf(session.record));
  // The record is new at each step, but its moves are not, and a long game is slow to fingerprint.
  const { moves: playedMoves } = $derived(session.record);
  const mark = $derived(markOf(playedMoves));
  let linkGame = $state.raw(readLinkGame(dealOf(session.record)));

  const table = $derived(tableForFriends(game, seating, session.record));
  // Giving the friend's seat to the computer, or taking it away, turns it off.
  const hasFriendsSeat = $derived(
    linkGame?.sharesSeat ? !recordForFriends(game, seating, session.record) : !table.change,
  );
  const isOn = $derived(linkGame !== undefined && hasFriendsSeat);
  const change = $derived.by(() => {
    if (!table.change || session.record.moves.length === 0) return table.change;
    // The moves would not fit other seats, and a match's players are fixed.
    return table.change === 'seats' || isMatchUnderWay(session) ? 'newGame' : table.change;
  });

  // This also carries it over to a new shuffle from the Rules panel.
  $effect(() => {
    const entry = [deal, linkGame] as const;
    untrack(() => writeLinkGame(...entry));
  });

  function passAt(moves: string[]): void {
    if (linkGame) linkGame = { ...linkGame, passedAt: markOf(moves) };
  }

  function turnOn(): void {
    let record = { ...session.record, settings: table.settings, at: undefined };
    if (change === 'newGame') {
      const settings = withoutRunning(game, table.settings);
      record = { ...record, settings, seed: randomSeed(), moves: [] };
    }
    if (change) {
      addressBar.keep();
      session.open(record);
    }
    // The link may be sent at once, so no clock runs until the next move.
    linkGame = { passedAt: markOf(record.moves) };
  }

  /** The last position in view at which a person was to move. */
  let before: { mark: string; seat?: number } | undefined;

  function endsTurn(seat: number | undefined, from: NonNullable<typeof before>): boolean {
    if (seat === undefined) return true;
    if (from.seat !== undefined) return seat !== from.seat;
    // The move was anybody's, such as "Next round". The seat that moved before it is this tab's if
    // this tab passed the turn there, and otherwise the friend's.
    const isSameSeat = seat === lastSeatToMove(game, seating, session.record);
    return linkGame?.passedAt === from.mark ? !isSameSeat : isSameSeat;
  }

  $effect(() => {
    const { scene, record } = session;
    if (!inputs.isReady() || scene.timeline.passing || scene.turn.driver === 'computer') return;
    const seat = seatInTurn(game, seating, scene);
    const from = before;
    before = { mark, seat };
    untrack(() => {
      // The Rules panel and other tabs change the moves too.
      const isOwnMove = from?.mark !== mark && !session.held && linkGame?.passedAt !== mark;
      if (!isOn || !from || !isOwnMove || !scene.turn.live || !endsTurn(seat, from)) return;
      passAt(record.moves);
      inputs.onPass();
    });
  });

  return {
    get isOn() {
      return isOn;
    },
    get isWaiting() {
      return isOn && linkGame?.passedAt === mark;
    },
    get change() {
      return change;
    },
    hasNoSeats: isFolderGame(game) && !seating,
    turnOn,
    turnOff() {
      linkGame = undefined;
    },
    passAt,
  };
}
