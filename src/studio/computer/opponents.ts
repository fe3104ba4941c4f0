import type { StoredLang } from '../../core/lang.ts';
import { message, type Message } from '../../core/message.ts';
import { LEVELS } from '../../game-file/notation.ts';
import type { PlayerSpec } from '../../game-file/players/player.ts';
import { formatTime } from '../../site/language/format-time.ts';
import type { Locale } from '../../site/language/locale.ts';
import type { Version } from '../projects/versions.ts';

export interface Opponent {
  id: string;
  name: Message;
  player: PlayerSpec;
}

export const BUILT_IN: Opponent[] = [
  { id: 'random', name: message('opponent.random'), player: { kind: 'random' } },
  ...LEVELS.map((level): Opponent => ({
    id: level,
    name: message('opponent.computer', { level: message(`level.${level}`) }),
    player: { kind: 'computer', level },
  })),
];

export const lessonOpponent = (source: string): Opponent => ({
  id: 'lesson',
  name: message('opponent.lesson'),
  player: { kind: 'file', source },
});

/** The newest first. They are numbered, since several may have been kept in one minute. */
export function earlierOpponents(
  versions: Version[],
  lang: StoredLang,
  locale: Locale,
): Opponent[] {
  return versions
    .filter(({ code }) => /\bstrategy\b/.test(code))
    .map(({ code, time }, index): Opponent => ({
      id: String(time),
      name: message('opponent.version', { number: index + 1, time: formatTime(locale, time) }),
      player: { kind: 'file', source: code, lang },
    }))
    .reverse();
}
