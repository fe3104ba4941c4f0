"""Values as JSON can write them, for a trace or a message (see languages/values.ts)."""

import re
import reprlib
from collections.abc import Iterable
from enum import Enum
from typing import cast

# A larger value is cut short, since nobody could read it beside a line.
MAX_OBJECTS = 1000
LARGEST_EXACT = 2**53

_short = reprlib.Repr(maxtuple=12, maxlist=12, maxset=12, maxdict=8, maxstring=60, maxother=80)


def describe(value: object) -> str:
    """A value as Python writes it, in a few words."""
    return re.sub(r' at 0x[\da-f]+', '', _short.repr(value))


def fields_of(instance: object) -> dict[str, object]:
    fields: dict[str, object] = dict(getattr(instance, '__dict__', {}))
    for owner in type(instance).__mro__:
        slots: str | Iterable[str] = vars(owner).get('__slots__', ())
        for slot in [slots] if isinstance(slots, str) else slots:
            if not slot.startswith('__') and hasattr(instance, slot):
                fields[slot] = getattr(instance, slot)
    return fields


def is_own_instance(value: object) -> bool:
    """Whether its class is one of the student's."""
    return type(value).__module__ == 'game'


def _is_plain(value: object) -> bool:
    if type(value) is int:
        return abs(value) < LARGEST_EXACT
    # JSON would lose the point of 1.0. The remainder of inf or nan is nan.
    if type(value) is float:
        return value % 1 > 0
    return value is None or type(value) in (str, bool)


def _contents_of(value: object) -> list[object] | dict[str, object] | None:
    if type(value) is list:
        return cast('list[object]', value)
    # A strategy's move is a kind of dictionary.
    if type(value) is dict or type(value).__name__ == 'Move' and isinstance(value, dict):
        keys = cast('dict[object, object]', value)
        return cast('dict[str, object]', value) if all(type(key) is str for key in keys) else None
    is_record = is_own_instance(value) and not isinstance(value, Enum | Iterable)
    return fields_of(cast('object', value)) if is_record else None


def snapshot(root: object) -> object:
    outer: set[int] = set()
    count = 0

    def copy(value: object) -> object:
        nonlocal count
        if _is_plain(value):
            return value
        contents = _contents_of(value)
        if contents is None:
            return {'$repr': describe(value)}
        count += 1
        if id(value) in outer or count > MAX_OBJECTS:
            return {'$repr': '…'}
        outer.add(id(value))
        copied: object
        if isinstance(contents, list):
            copied = [copy(item) for item in contents]
        else:
            copied = {key: copy(item) for key, item in contents.items()}
        outer.remove(id(value))
        return copied

    return copy(root)
