import { guessRoster } from '../../../src/classroom/marking/roster-guess.ts';
import * as roster from '../../../src/classroom/marking/roster.ts';

/** A roster by the first reading of its columns. */
export function readRoster(text) {
  const { body, roles } = guessRoster(roster.sheetOf(text));
  return roster.readRoster(body, roles);
}
