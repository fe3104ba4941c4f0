"""What a game's file may call without making it. game-file/table/read-table.ts checks parts."""

import re
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sized
from functools import lru_cache
from itertools import count
from math import isfinite
from typing import cast

from .chance import chance
from .host import Refusal
from .snapshot import LARGEST_EXACT, describe
from .strategy import look_ahead

type Part = dict[str, object]

RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K']


class WantedPart(BaseException):
    """Raised as the wanted part is made, so that its line is known."""


class _Parts:
    numbers: Iterator[int] = count(1)
    wanted: int | None = None


def count_parts(wanted: int | None = None) -> None:
    _Parts.numbers = count(1)
    _Parts.wanted = wanted


def _part_number() -> int:
    number = next(_Parts.numbers)
    if number == _Parts.wanted:
        raise WantedPart
    return number


def _misuse(name: str, given: object) -> Refusal:
    return Refusal('file.badCall', {'name': name, 'given': describe(given)})


def _words(value: object) -> object:
    """As `print` would show it. None is left for the table to refuse: it is seldom meant."""
    return value if value is None else str(value)


def _list_of(items: object) -> object:
    is_collection = isinstance(items, Iterable) and not isinstance(items, str | dict)
    return list(cast('Iterable[object]', items)) if is_collection else cast('object', items)


def _move_value(value: object) -> object:
    if type(value) is float and value.is_integer():
        return {'float': value}
    if type(value) is float and isfinite(value):
        return value
    if type(value) is int and abs(value) < LARGEST_EXACT:
        return value
    if value is None or type(value) in (str, bool):
        return value
    raise Refusal('file.badMoveValue', {'given': describe(value)})


def text(words: object) -> Part:
    return {'part': 'text', 'words': _words(words), 'id': _part_number()}


def _given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


def button(label: object, event: object, value: object = None, *, key: object = None) -> Part:
    return {
        'part': 'button',
        'label': _words(label),
        'event': event,
        'value': _move_value(value),
        'options': _given(key=key),
        'id': _part_number(),
    }


def cards(
    items: object, /, event: object = None, *, least: object = None, most: object = None
) -> Part:
    return {
        'part': 'cards',
        'list': _list_of(items),
        'event': event,
        'choose': _given(least=least, most=most) or None,
        'id': _part_number(),
    }


def dice(items: object, /, event: object = None) -> Part:
    return {'part': 'dice', 'list': _list_of(items), 'event': event, 'id': _part_number()}


def disc(player: object) -> Part:
    return {'part': 'disc', 'player': player, 'id': _part_number()}


def piece(letter: object) -> Part:
    return {'part': 'piece', 'letter': letter, 'id': _part_number()}


def score(label: object, value: object) -> Part:
    return {'part': 'score', 'label': _words(label), 'value': _words(value), 'id': _part_number()}


def number(label: object, event: object, least: object, most: object) -> Part:
    return {
        'part': 'number',
        'label': _words(label),
        'event': event,
        'least': least,
        'most': most,
        'id': _part_number(),
    }


def field(label: object, event: object, examples: object = None) -> Part:
    return {
        'part': 'field',
        'label': _words(label),
        'event': event,
        'examples': _list_of(examples),
        'id': _part_number(),
    }


def tile(
    things: object = None,
    *,
    colour: object = None,
    color: object = None,
    owner: object = None,
    mark: object = None,
) -> Part:
    look = _given(colour=colour, color=color, owner=owner, mark=bool(mark))
    return {'part': 'tile', 'things': _list_of(things), 'look': look, 'id': _part_number()}


def picture(name: object) -> Part:
    return {'part': 'picture', 'name': name, 'id': _part_number()}


def seats(hands: object, player: object, notes: object = None) -> Part:
    if not isinstance(hands, list | tuple):
        raise _misuse('seats', hands)
    counts = [
        len(hand) if isinstance(hand, Sized) else hand for hand in cast('list[object]', hands)
    ]
    return {
        'part': 'seats',
        'counts': counts,
        'player': player,
        'notes': _list_of(notes),
        'id': _part_number(),
    }


def background(colour: object) -> Part:
    return {'part': 'background', 'colour': colour, 'id': _part_number()}


def sound(name: object) -> Part:
    return {'part': 'sound', 'name': name, 'id': _part_number()}


def row(*parts: object) -> Part:
    return {'part': 'row', 'parts': parts, 'id': _part_number()}


def _cells_of(given: object) -> list[object]:
    if not isinstance(given, Iterable) or isinstance(given, dict):
        raise _misuse('grid', cast('object', given))
    cells = list(cast('Iterable[object]', given))
    if cells and all(isinstance(cell, list | tuple) for cell in cells):
        cells = [cell for line in cast('list[list[object]]', cells) for cell in line]
    if {bool, float}.isdisjoint(map(type, cells)):
        return cells
    return [str(cell) if cell is True or type(cell) is float else cell for cell in cells]


def grid(
    cells: object,
    columns: object,
    *,
    press: object = None,
    press_column: object = None,
    second_press: object = None,
    move: object = None,
    to: object = None,
    lines: object = None,
    slide: object = None,
    colour: object = None,
    color: object = None,
) -> Part:
    flat = _cells_of(cells)
    if callable(to):
        reach = cast('Callable[[int], object]', to)
        to = [_list_of(reach(cell)) for cell in range(len(flat))]
    moves = _given(
        press=press, pressColumn=press_column, secondPress=second_press, move=move, to=to
    )
    return {
        'part': 'grid',
        'cells': flat,
        'columns': columns,
        'moves': moves | _given(lines=lines, slide=slide, colour=colour, color=color),
        'id': _part_number(),
    }


def from_to(value: object) -> tuple[int, int]:
    found = re.fullmatch(r'(\d+)-(\d+)', str(value))
    if not found:
        raise _misuse('fromTo', value)
    return int(found[1]), int(found[2])


def shuffle(items: object) -> object:
    if not isinstance(items, MutableSequence):
        raise _misuse('shuffle', items)
    mixed = cast('MutableSequence[object]', items)
    chance.shuffle(mixed)
    return mixed


def new_deck() -> list[str]:
    return [rank + suit for suit in 'SHDC' for rank in RANKS]


_PARTS = [text, button, cards, dice, disc, piece, score, number, field, row, grid]
_LOOKS = [tile, picture, seats, background, sound]
KIT: dict[str, object] = {
    function.__name__: function
    for function in [*_PARTS, *_LOOKS, from_to, shuffle, new_deck, look_ahead]
}
# A simulation makes each kind of token once, for every cell that has it.
SHARED_TOKENS: dict[str, object] = {
    function.__name__: lru_cache(typed=True)(function) for function in [disc, piece, picture]
}
