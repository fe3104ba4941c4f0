import { unlessRefused } from '../../core/message.ts';
import type { Picker } from '../../core/random.ts';
import { FACE_DOWN } from '../../games/cards/rules/cards.ts';
import { parseSaved, type SavedObject } from '../../languages/saved-game.ts';
import type { FileGame } from '../file-game.ts';
import { Playout } from '../playout.ts';

// Deals again the cards that a player has not seen. An item is a card or anything like one: a text,
// a number, or an object with no other inside it. It is known by its JSON.

const SEEDS = ['deck 1', 'deck 2', 'deck 3'];
const MOVES_TO_DEAL = 12;

/** A game's cards, and the secret keys of `game` that hold nothing else. */
export interface Deck {
  items: string[];
  keys: string[];
}

const isList = ({ values, type }: SavedObject): boolean => Array.isArray(values) && !type;

const objectAt = (objects: SavedObject[], key: string): SavedObject | undefined =>
  objects[objects[0].links?.find(([name]) => name === key)?.[1] ?? -1];

/** A list, and the lists inside it. */
function listsIn(objects: SavedObject[], root?: SavedObject): SavedObject[] {
  const lists = new Set(root && isList(root) ? [root] : []);
  for (const { links = [] } of lists) {
    for (const [, index] of links)
      if (objects[index] && isList(objects[index])) lists.add(objects[index]);
  }
  return [...lists];
}

function itemsOf(objects: SavedObject[], { values, links }: SavedObject): string[] {
  const linked = new Map(links);
  return Object.entries(values).flatMap(([key, value]) => {
    const inner = objects[linked.get(Array.isArray(values) ? Number(key) : key) ?? -1];
    if (inner && isList(inner)) return [];
    return value === FACE_DOWN ? [] : JSON.stringify(inner ?? value);
  });
}

const itemsAt = (objects: SavedObject[], key: string): string[] =>
  listsIn(objects, objectAt(objects, key)).flatMap((list) => itemsOf(objects, list));

/** A lone number is more likely a score than a card, so numbers count only in lists. */
export function itemsShownIn(masked: string): string[] {
  const objects = parseSaved(masked);
  return objects.flatMap((object) =>
    itemsOf(objects, object).filter((item) => isList(object) || /^["{]/.test(item)),
  );
}

/** `items` less one for each of `others`. */
function without(items: string[], others: string[]): string[] {
  const left = [...items];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

function findDeck(game: FileGame): Deck {
  const { hidden, hiddenFromOthers } = game.secretKeys;
  const starts = SEEDS.map((seed) => parseSaved(game.rules.start(seed).saved));
  const playout = new Playout(game);
  playout.finish(() => playout.begin(SEEDS[0]), SEEDS[0], MOVES_TO_DEAL);
  const samples = [...starts, parseSaved(playout.position?.context.saved ?? '[{"values":{}}]')];

  const lists = [...hidden, ...hiddenFromOthers].filter((key) =>
    samples.every((objects) => listsIn(objects, objectAt(objects, key)).length > 0),
  );
  const shuffled = lists.filter(
    (key) => new Set(samples.map((objects) => itemsAt(objects, key).join())).size > 1,
  );
  // A card that one game turns up at its start is in the deck of another.
  const items = starts
    .map((objects) => shuffled.flatMap((key) => itemsAt(objects, key)))
    .reduce((all, some) => [...all, ...without(some, all)]);
  const isCard = (item: string): boolean => items.includes(item) && !item.includes('"links"');
  const keys = shuffled.filter((key) => samples.every((each) => itemsAt(each, key).every(isCard)));
  return { items: items.filter(isCard).sort(), keys: items.length > 0 ? keys : [] };
}

/** It is learnt from other games of the file, so it tells nothing of the one being played. */
export const deckOf = (game: FileGame): Deck =>
  unlessRefused(() => findDeck(game)) ?? { items: [], keys: [] };

function shuffled(items: string[], pick: Picker): string[] {
  const left = [...items];
  return items.map(() => left.splice(pick([...left.keys()]), 1)[0]);
}

/** A masked game with a card in each of its face-down places. Cards that were never seen come first. */
export function dealAgain(masked: string, deck: Deck, seenBefore: string[], pick: Picker): string {
  const objects = parseSaved(masked);
  const outOfSight = without(deck.items, itemsShownIn(masked));
  const neverSeen = without(outOfSight, seenBefore);
  const lists = new Set(deck.keys.flatMap((key) => listsIn(objects, objectAt(objects, key))));
  const places = [...lists].flatMap((list) =>
    (list.values as unknown[]).flatMap((value, at) => (value === FACE_DOWN ? { list, at } : [])),
  );
  const likely = [neverSeen, without(outOfSight, neverSeen), deck.items].flatMap((items) =>
    shuffled(items, pick),
  );
  const dealt = shuffled(likely.slice(0, places.length), pick);
  for (const [index, { list, at }] of places.entries()) {
    const item: unknown = JSON.parse(dealt[index % dealt.length]);
    const isObject = typeof item === 'object' && item !== null;
    (list.values as unknown[])[at] = isObject ? null : item;
    if (isObject) (list.links ??= []).push([at, objects.push(item as SavedObject) - 1]);
  }
  return JSON.stringify(objects);
}
