import type { Score } from '../core/definition.ts';
import type { News, Theatre } from '../engine/viewer/theatre.ts';
import type { Command } from '../engine/viewer/viewer.ts';

/** Where a session's game is being played. It answers each command with news, at once or later. */
export interface Venue {
  send(command: Command): void;
  score(): Promise<Score | undefined>;
  close(): void;
}

export function onThePage(theatre: Theatre, hear: (news: News) => void): Venue {
  return {
    send: (command) => hear(theatre.run(command)),
    score: async () => theatre.score(),
    close() {},
  };
}
