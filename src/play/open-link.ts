import type { Message } from '../core/message.ts';
import { openRecord, replay, type History } from '../core/playback.ts';
import { gameIdOf } from '../core/record.ts';
import { withOwnRules } from '../core/tracer.ts';
import { GAME_IDS, loadParts } from '../games/parts.ts';
import type { Kit } from '../inspector/kit.ts';
import type { GameParts } from '../site/game-ui.ts';
import { pathTo } from '../site/browser/links.ts';
import type { Locale } from '../site/language/locale.ts';
import { isNewGame, makeUpSeed } from './new-game.ts';

export interface Opened extends GameParts {
  kit: Kit;
  history: History;
  fault?: Message;
}

const kits = new Map<string, Kit>();

async function loadKit(locale: Locale, id: string): Promise<Kit> {
  const kit =
    kits.get(id) ?? ((await (await fetch(pathTo(locale, 'games', `${id}.json`))).json()) as Kit);
  kits.set(id, kit);
  return kit;
}

/** Loads the game that a record names, and plays it. It throws a Refusal if there is none. */
export async function openLink(locale: Locale, text: string): Promise<Opened> {
  const id = gameIdOf(text, GAME_IDS);
  const [parts, kit] = await Promise.all([loadParts(id), loadKit(locale, id)]);
  // The game that is being left may be running on changed rules.
  return withOwnRules(() => {
    const { history, fault } = openRecord([parts.game], text);
    const seeded = isNewGame(text)
      ? replay(parts.game, { ...history.record, seed: makeUpSeed() }).history
      : history;
    return { ...parts, kit, history: seeded, fault };
  });
}
