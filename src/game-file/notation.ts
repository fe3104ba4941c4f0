import type { Notation } from '../core/notation.ts';
import { decode, readChoice, readWhole } from '../core/text.ts';
import { spellMove, spellText, splitMove } from '../languages/move-spelling.ts';
import { eventsOf, type FileMachine } from '../languages/program.ts';

export const MAX_PLAYERS = 12;

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

function readSeats(typed: string): string {
  const seats = typed.split(/[,，、]/).map((seat) => readWhole('you', seat, 1, MAX_PLAYERS));
  return [...new Set(seats)].sort((one, other) => one - other).join();
}

/** `you` lists the seats that people have, in a game where the computer has the others. */
export function notationFor(machine: FileMachine, hasComputer: boolean): Notation {
  const events = eventsOf(machine);
  const fold = (word: string): string => word.normalize('NFKC').toLowerCase().trim();
  const eventFor = (word: string): string | undefined =>
    events.find((event) => event === word) ?? events.find((event) => fold(event) === fold(word));

  /** People leave out commas, so a space before the name of an event begins a move too. */
  function splitAtSpaces(text: string): string[] {
    const moves: string[] = [];
    for (const word of text.replace(/\s*([:：])\s*/g, '$1').split(/\s+/)) {
      const begins = moves.length === 0 || eventFor(decode(word).split(/[:：]/)[0]);
      moves.push(begins ? word : `${moves.pop()} ${word}`);
    }
    return moves;
  }

  function readMove(word: string): string | undefined {
    const [, name, value] = /^([^:：]*)(?:[:：](.*))?$/s.exec(decode(word)) ?? [];
    const event = eventFor(name);
    if (event && value && machine.hasTypedMoves) return spellText(event, value);
    return event && spellMove(event, value);
  }

  /** Some programs encode every comma. It is then known by the event that follows it. */
  function splitMoves(typed: string): string[] {
    const commas = /%2C|%EF%BC%8C|%E3%80%81/gi;
    const list = /[,，、]/.test(typed)
      ? typed
      : typed.replace(commas, (comma, at: number) => {
          const [next] = decode(typed.slice(at + comma.length, at + 300)).split(/[:：,，、]/);
          return eventFor(next) ? ',' : comma;
        });
    return list
      .split(/[,，、]/)
      .flatMap((part) => splitAtSpaces(part.trim()))
      .filter(Boolean);
  }

  return {
    keys: ['you', 'level'],
    tidy: ({ you, level }) => ({
      you: you && hasComputer ? readSeats(you) : '',
      level: you && hasComputer && level ? readChoice('level', level, LEVELS) : '',
    }),
    moveForms: events,
    splitMoves,
    readMove,
    toEvent: splitMove,
    listAs: decode,
  };
}
