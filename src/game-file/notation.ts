import type { Notation } from '../core/notation.ts';
import type { GameEvent } from '../core/step.ts';
import { decode, encode, readWhole } from '../core/text.ts';

export const MOST_PLAYERS = 12;

export interface FileEvent extends GameEvent {
  value?: number | string;
}

/** What a record would read a meaning into, or a chat program cut a link at. */
const UNSAFE = /[\s,，、&＆%#＃=＝?<>"]+|[.。．)）]$/g;

const isWhole = (text: string): boolean => /^-?\d{1,15}$/.test(text);

/** `hit`, or `take:2`, as a record spells it. */
export function moveOf(event: string, value?: unknown): string {
  if (value === undefined || value === null) return event.replace(UNSAFE, encode);
  const text = isWhole(String(value)) ? String(Number(value)) : String(value);
  return `${event}:${text}`.replace(UNSAFE, encode);
}

export function toEvent(move: string): FileEvent {
  const text = decode(move);
  const colon = text.indexOf(':');
  if (colon < 0) return { type: text };
  const value = text.slice(colon + 1);
  return { type: text.slice(0, colon), value: isWhole(value) ? Number(value) : value };
}

/** `you` is the seat of the one person in a game against the computer. */
export function notationFor(events: string[], hasComputer: boolean): Notation {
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
    const digits = value && fold(value);
    return event && moveOf(event, digits && isWhole(digits) ? digits : value);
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
    keys: ['you'],
    tidy: ({ you }) => ({
      you: you && hasComputer ? String(readWhole('you', you, 1, MOST_PLAYERS)) : '',
    }),
    moveForms: events,
    splitMoves,
    readMove,
    toEvent,
    listAs: decode,
  };
}
