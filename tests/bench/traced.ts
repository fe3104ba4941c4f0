import { openRecord } from '../../src/core/playback.ts';
import { GAMES } from '../../src/games/all.ts';

export { writeRecord } from '../../src/core/record.ts';
export { cursorAt } from '../../src/inspector/cursor.ts';
export const play = (text) => openRecord(GAMES, text).history;
