"""Checking every table of a playtest would take most of its time.

So a table is checked only if some field of one of its parts holds a value that no earlier table
had there.
"""

from typing import cast

# Any short text will do in these fields, and so will any number.
FREE_FIELDS = {'words', 'label', 'value', 'notes'}
SKIPPED_FIELDS = {'id', 'part', 'to'}
SHORT_TEXT = 100

_seen: set[tuple[object, ...]] = set()


def _visit(place: str, value: object, is_free: bool) -> None:
    kind = type(value)
    if kind is dict:
        fields = cast('dict[str, object]', value)
        owner = str(fields.get('part', place))
        _seen.add((place, owner))
        for key, item in fields.items():
            if key not in SKIPPED_FIELDS:
                _visit(owner + key, item, key in FREE_FIELDS)
    elif kind is list or kind is tuple:
        items = cast('list[object]', value)
        _seen.add((place, len(items)))
        for item in dict(zip(map(id, items), items, strict=True)).values():
            _visit(place, item, is_free)
    elif kind is str:
        is_any = is_free and len(cast('str', value)) <= SHORT_TEXT
        _seen.add((place, kind, None if is_any else value))
    else:
        _seen.add((place, kind, value if kind is int and not is_free else None))


def has_news(table: object, move_count: int) -> bool:
    before = len(_seen)
    _visit('', table, False)
    _seen.add(('moves', move_count >> 4))
    return len(_seen) > before
