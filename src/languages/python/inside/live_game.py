"""A simulation's `game`. Actions change it in place, and any other rule's changes are undone."""

from math import isfinite
from typing import cast

from .restore import restore_game
from .rules import Rules
from .save import save_game
from .watch import Watch

type Container = list[object] | dict[object, object]

ATOMS = {str, int, bool, type(None)}
KEYS = {str, int}


def _containers_in(game: object) -> list[Container] | None:
    """Each list and dictionary of a game. None if it holds what only save.py can judge."""
    found: list[Container] = []
    seen = {id(game)}
    waiting = [game]
    for value in waiting:
        if type(value) is dict:
            fields = cast('dict[object, object]', value)
            if not KEYS.issuperset(map(type, fields)):
                return None
            found.append(fields)
            items = fields.values()
        elif type(value) is list:
            items = cast('list[object]', value)
            found.append(items)
        elif type(value) is tuple:
            items = cast('tuple[object, ...]', value)
        elif type(value) is float and isfinite(value):
            continue
        else:
            return None
        if ATOMS.issuperset(map(type, items)):
            continue
        for item in items:
            if type(item) not in ATOMS and id(item) not in seen:
                seen.add(id(item))
                waiting.append(item)
    return found


class LiveGame:
    def __init__(self, rules: Rules, saved: str) -> None:
        self._rules = rules
        self._game = restore_game(saved, rules.top)[0]
        self._containers: list[Container] = []
        self._copies: list[Container] = []
        # Set in place of those two while the game is not plain.
        self._watched: tuple[str, Watch] | None = None
        self._remember()

    def save(self) -> str:
        return save_game(self._game, self._rules.top)

    def act(self, name: str, args: tuple[object, ...]) -> None:
        self._rules.run(name, '', self._game, args)
        self._remember()

    def read(self, name: str, args: tuple[object, ...]) -> object:
        result = self._rules.run(name, name, self._game, args)
        if self._watched:
            if not self._watched[1].is_unchanged():
                self._restore(self._watched[0])
        elif self._containers != self._copies:
            self._undo()
        return result

    def _remember(self) -> None:
        containers = _containers_in(self._game)
        if containers is None:
            # Saving refuses what cannot be kept, and gives a set the order that it has in a replay.
            self._restore(self.save())
        else:
            self._watched = None
            self._containers = containers
            self._copies = [each.copy() for each in containers]

    def _restore(self, saved: str) -> None:
        objects = restore_game(saved, self._rules.top)
        self._game = objects[0]
        self._watched = (saved, Watch.of(objects))

    def _undo(self) -> None:
        """What the rule returned may hold the changed objects, so those stay as it left them."""
        changed = [each.copy() for each in self._containers]
        self._fill(self._copies)
        saved = self.save()
        self._fill(changed)
        self._game = restore_game(saved, self._rules.top)[0]
        self._remember()

    def _fill(self, contents: list[Container]) -> None:
        for container, items in zip(self._containers, contents, strict=True):
            container.clear()
            if isinstance(container, list):
                container.extend(items)
            else:
                container.update(cast('dict[object, object]', items))
