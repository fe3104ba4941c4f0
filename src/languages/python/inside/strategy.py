"""What a `strategy` is given.

Each position is kept outside (game-file/players/look-ahead.ts), and has a number here.
"""

from collections.abc import Callable
from functools import cached_property
from json import loads

from .host import Refusal, Stop, ask
from .result_json import result_to_json
from .snapshot import describe


class _Running:
    # Set while a strategy runs.
    read_game: Callable[[str], object] | None = None


def _ask(question: str) -> str:
    reply = ask('lookAhead', question)
    if not reply:
        raise Stop
    return reply


class Move(dict[str, object]):
    # The number of its position, and its place among that one's moves.
    __slots__ = ('place',)
    place: str


def _moves_at(position: int) -> list[Move]:
    moves: list[Move] = []
    for index, fields in enumerate(loads(_ask(f'{position} moves'))):
        move = Move(event=fields['event'], value=fields.get('value'))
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
    return Position(*loads(_ask(move.place)))


def ask_strategy(read: Callable[[str], object], choose: Callable[[list[Move]], object]) -> str:
    _Running.read_game = read
    try:
        return result_to_json(choose(_moves_at(0)))
    finally:
        _Running.read_game = None
