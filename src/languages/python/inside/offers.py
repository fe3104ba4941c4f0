"""The moves that a table offers, read from the parts as the kit made them.

This is the quick twin of game-file/table/read-table.ts and inputs.ts, and checks nothing.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations, islice
from typing import NamedTuple, TypedDict, cast

from .picker import Picker
from .protocol import Event

MAX_LISTED_NUMBERS = 2000
# How many values random play tries at a time, and how many a player is given to choose from.
SAMPLE = 24
NUMBERS = 400
SELECTIONS = 20_000


class GridMoves(TypedDict, total=False):
    press: str
    pressColumn: str
    secondPress: str
    move: str
    to: list[list[int] | None]


class Part(TypedDict):
    """The fields of all the kit's parts. One part has only a few of them."""

    part: str
    event: str
    parts: Iterable[object]
    cells: list[object]
    columns: int
    moves: GridMoves
    least: int
    most: int
    value: object
    list: object
    player: object
    letter: object
    things: object
    examples: Sequence[object] | None
    choose: dict[str, int] | None


class Offer(NamedTuple):
    name: str
    values: Sequence[object]
    is_typed: bool = False

    def event(self, value: object) -> Event:
        if self.is_typed:
            return {'type': self.name, 'value': value, 'isTyped': True}
        return {'type': self.name, 'value': value}


def _size_of(items: object) -> int:
    return len(cast('list[object]', items)) if isinstance(items, list) else 1


def _holds_thing(cell: object) -> bool:
    if isinstance(cell, list | tuple):
        return any(map(_holds_thing, cast('list[object]', cell)))
    if not isinstance(cell, dict):
        return cell is not None and cell is not False and cell not in ('', ' ')
    part = cast('Part', cell)
    if part['part'] == 'disc':
        return bool(part['player'])
    if part['part'] == 'piece':
        return bool(part['letter']) and part['letter'] != '-'
    return _holds_thing(part['things']) if 'things' in part else _size_of(part.get('list')) > 0


def _steps_on(cells: list[object], to: list[list[int] | None] | None) -> list[str]:
    places = range(len(cells))
    return [
        f'{start}-{end}'
        for start in places
        if _holds_thing(cells[start])
        for end in (places if to is None else to[start] or ())
        if end != start and end in places
    ]


def _pick_selection(size: int, count: int, picker: Picker) -> tuple[int, ...]:
    # Hands are often sorted, so half of these are runs of neighbours.
    if count == 1 or picker.below(2) == 0:
        first = picker.below(size - count + 1)
        return tuple(range(first, first + count))
    places: list[int] = []
    place = 0
    while len(places) < count:
        if picker.below(size - place) < count - len(places):
            places.append(place)
        place += 1
    return tuple(places)


class Offers:
    """With `is_thorough` it lists every selection, and not only a few."""

    def __init__(self, table: object, picker: Picker, is_thorough: bool) -> None:
        if not isinstance(table, list | tuple):
            raise TypeError('That is no table.')
        self.all: list[Offer] = []
        self.count = 0
        # Some values were left out, or could be typed.
        self.has_input = False
        self._picker = picker
        self._is_thorough = is_thorough
        self._read(cast('list[object]', table))

    def add(self, name: str, values: Sequence[object], is_typed: bool = False) -> None:
        self.all.append(Offer(name, values, is_typed))
        self.count += len(values)

    def at(self, index: int) -> Event:
        for offer in self.all:
            if index < len(offer.values):
                return offer.event(offer.values[index])
            index -= len(offer.values)
        # The move after the last offer is a state's delay.
        return {'type': 'after'}

    def _read(self, parts: Iterable[object]) -> None:
        for each in parts:
            if isinstance(each, dict):
                self._read_part(cast('Part', each))
            elif isinstance(each, list | tuple):
                self._read(cast('list[object]', each))
            elif each:
                raise TypeError('That is no part.')

    def _read_part(self, part: Part) -> None:
        kind = part['part']
        if kind == 'row':
            self._read(part['parts'])
        elif kind == 'grid':
            self._read_grid(part)
        elif not part.get('event'):
            return
        elif kind == 'button':
            self.add(part['event'], (part['value'],))
        elif kind == 'number':
            self._read_number(part)
        elif kind == 'field':
            self._read_field(part)
        elif choose := part.get('choose'):
            self._read_hand(part['event'], _size_of(part['list']), choose)
        else:
            self.add(part['event'], range(_size_of(part['list'])))

    def _read_grid(self, part: Part) -> None:
        cells = part['cells']
        moves = part['moves']
        if 'pressColumn' in moves:
            self.add(moves['pressColumn'], range(min(part['columns'], len(cells))))
        elif 'press' in moves:
            self.add(moves['press'], range(len(cells)))
        if 'secondPress' in moves:
            self.add(moves['secondPress'], range(len(cells)))
        if 'move' in moves:
            self.add(moves['move'], _steps_on(cells, moves.get('to')))

    def _read_number(self, part: Part) -> None:
        numbers: Sequence[int] = range(part['least'], part['most'] + 1)
        count = part['most'] - part['least'] + 1
        if count > MAX_LISTED_NUMBERS:
            tries = range(NUMBERS if self._is_thorough else SAMPLE)
            numbers = [numbers[self._picker.below(count)] for _ in tries]
            self.has_input = True
        self.add(part['event'], numbers)

    def _read_field(self, part: Part) -> None:
        examples = part['examples'] or []
        if not self._is_thorough and len(examples) > SAMPLE:
            examples = [examples[self._picker.below(len(examples))] for _ in range(SAMPLE)]
        self.has_input = True
        self.add(part['event'], [str(example).strip() for example in examples], True)

    def _read_hand(self, name: str, size: int, choose: dict[str, int]) -> None:
        counts = range(choose.get('least', 1), min(choose.get('most', size), size) + 1)
        self.has_input = True
        if not counts:
            return
        selections: Iterable[tuple[int, ...]]
        if self._is_thorough:
            by_count = (combinations(range(size), count) for count in counts)
            selections = islice(chain.from_iterable(by_count), SELECTIONS)
        else:
            picker = self._picker
            selections = dict.fromkeys(
                _pick_selection(size, counts[picker.below(len(counts))], picker)
                for _ in range(SAMPLE)
            )
        self.add(name, list(map(list, selections)))
