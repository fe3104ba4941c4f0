"""What a `strategy` is given.

Each position is kept outside (game-file/players/look-ahead.ts), and has a number here.
"""

from collections.abc import Callable
from functools import cached_property
from json import loads
from typing import cast

from .host import Refusal, Stop, ask
from .result_json import result_to_json
from .snapshot import describe

MAX_ANSWERS = 20_000

_answers: dict[str, object] = {}


class _Running:
    # Set while a strategy runs.
    read_game: Callable[[str], object] | None = None


def _ask(question: str) -> str:
    reply = ask('lookAhead', question)
    if not reply:
        raise Stop
    return reply


def _recall(question: str) -> object:
    """A search asks the same again and again."""
    if question in _answers:
        return _answers[question]
    text = _ask(question)
    answer, is_repeatable = loads(text)
    if is_repeatable and len(text) < 300 and len(_answers) < MAX_ANSWERS:
        _answers[question] = answer
    return answer


class Move(dict[str, object]):
    # The number of its position, and its place among that one's moves.
    __slots__ = ('place',)
    place: str

    # What look_ahead returns is read with a dot, so a move can be too.
    @property
    def event(self) -> object:
        return self['event']

    @property
    def value(self) -> object:
        return self['value']


def _moves_at(position: int) -> list[Move]:
    moves: list[Move] = []
    for index, fields in enumerate(cast('list[list[object]]', _recall(f'{position} moves'))):
        move = Move(event=fields[0], value=fields[1] if len(fields) > 1 else None)
        move.place = f'{position} {index}'
        moves.append(move)
    return moves


class Position:
    """Its `game` and its `moves` are fetched only if they are used."""

    def __init__(self, position: int, player: int, winner: int | list[int] | None) -> None:
        self._number = position
        self.over = winner is not None
        self.winner = winner
        self.player = player

    def __repr__(self) -> str:
        return f'(over={self.over}, winner={self.winner}, player={self.player})'

    @cached_property
    def game(self) -> object:
        return _Running.read_game and _Running.read_game(_ask(f'{self._number} game'))

    @cached_property
    def moves(self) -> list[Move]:
        return _moves_at(self._number)


def look_ahead(move: object) -> Position:
    if not _Running.read_game:
        raise Refusal('strategy.onlyInStrategy')
    if not isinstance(move, Move):
        raise Refusal('strategy.badLookAhead', {'given': describe(move)})
    return Position(*cast('tuple[int, int, int | list[int] | None]', _recall(move.place)))


def ask_strategy(read: Callable[[str], object], choose: Callable[[list[Move]], object]) -> str:
    _Running.read_game = read
    try:
        return result_to_json(choose(_moves_at(0)))
    finally:
        _Running.read_game = None
        _answers.clear()
