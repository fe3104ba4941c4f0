import type { Language } from '../language.ts';
import { readGame, readPlayer } from './read/read-game.ts';
import { readRule } from './read/read-rule.ts';

/** JavaScript, and TypeScript with its types left out. It runs in QuickJS. */
export const javaScript: Language = {
  readGame,
  readPlayer,
  readRule,
  // Each script has a QuickJS of its own.
  another: async () => javaScript,
};
