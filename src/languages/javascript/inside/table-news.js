// Checking every table of a playtest would take most of its time. So a table is checked only if
// some field of one of its parts holds a value that no earlier table had there.

/** Any short text will do in these fields, and so will any number. */
const FREE_FIELDS = new Set(['words', 'label', 'value', 'notes']);
const SHORT_TEXT = 100;

/** @type {Map<string, Set<unknown>>} The values that have been seen, by part and field. */
const seen = new Map();
let isNew = false;

/** @type {(place: string, value: unknown) => void} */
function note(place, value) {
  const values = seen.get(place) ?? seen.set(place, new Set()).get(place);
  if (values?.has(value)) return;
  values?.add(value);
  isNew = true;
}

/** @type {(place: string, value: unknown, isFree: boolean) => void} */
function visit(place, value, isFree) {
  if (typeof value !== 'object' || value === null) {
    const isAny = isFree && !(typeof value === 'string' && value.length > SHORT_TEXT);
    note(place, isAny || typeof value === 'function' ? typeof value : value);
  } else if (Array.isArray(value)) {
    note(`${place}#`, value.length);
    for (const item of value.length > 8 ? new Set(value) : value) visit(place, item, isFree);
  } else {
    const fields = /** @type {Record<string, unknown>} */ (value);
    const owner = typeof fields.part === 'string' ? fields.part : place;
    note(`${place}{`, owner);
    for (const key in fields) {
      if (key !== 'id' && key !== 'part' && key !== 'to')
        visit(owner + key, fields[key], FREE_FIELDS.has(key));
    }
  }
}

/** @type {(table: unknown, moveCount: number) => boolean} */
export function hasNews(table, moveCount) {
  isNew = false;
  visit('', table, false);
  note('moves', moveCount >> 4);
  return isNew;
}
