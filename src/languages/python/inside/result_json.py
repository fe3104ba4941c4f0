"""What a rule returned, as JSON."""

from collections.abc import Iterable
from json import JSONEncoder
from typing import cast

from .host import to_json
from .snapshot import describe, fields_of, is_own_instance


def _as_data(value: object) -> object:
    """For a result that JSON has no form for."""
    if isinstance(value, set | frozenset):
        return sorted(cast('set[int]', value))
    if isinstance(value, Iterable):
        return list(cast('Iterable[object]', value))
    return fields_of(value) if is_own_instance(value) else describe(value)


_encode_result = JSONEncoder(
    ensure_ascii=False, allow_nan=False, separators=(',', ':'), default=_as_data
).encode


def result_to_json(result: object) -> str:
    try:
        return _encode_result(result)
    except ValueError, TypeError:
        return to_json(describe(result))
