"""Calls the functions of a file whose top level has run."""

from collections.abc import Callable, Sequence
from inspect import CO_VARARGS, Parameter, signature, unwrap
from types import FunctionType
from typing import cast

from .chance import chance
from .host import Refusal
from .top_level import TopLevel

type Function = Callable[[*tuple[object, ...]], object]

MAX_ARGUMENTS = 3


def _argument_counts(function: Function) -> tuple[int, int]:
    """How many arguments it needs, and how many it can take."""
    inner = unwrap(function)
    if isinstance(inner, FunctionType):
        code = inner.__code__
        most = MAX_ARGUMENTS if code.co_flags & CO_VARARGS else code.co_argcount
        return code.co_argcount - len(inner.__defaults__ or ()), most
    parameters = signature(inner).parameters.values()
    named = [each for each in parameters if each.kind < Parameter.VAR_POSITIONAL]
    return sum(each.default is Parameter.empty for each in named), len(named)


def _own_value(value: object) -> object:
    if isinstance(value, dict):
        # JSON cannot tell 1.0 from 1, so kit.py wraps it.
        return float(cast('dict[str, float]', value)['float'])
    # A rule may change the list of places that it is given.
    return list(cast('list[object]', value))


class Rules:
    def __init__(self, top: TopLevel) -> None:
        self.top = top
        self._known: dict[str, tuple[Function, int, int]] = {}

    def has(self, name: str) -> bool:
        return callable(self.top.names.get(name))

    def run(self, name: str, stream: str, game: object, args: Sequence[object]) -> object:
        """A function is given as many arguments as it takes. A move's missing value is None."""
        function, least, most = self._known.get(name) or self._look_up(name)
        chance.use(stream)
        if most < 2:
            return function(game) if most else function()
        if len(args) == 1:
            value = args[0]
            return function(game, _own_value(value) if type(value) in (dict, list) else value)
        if not args and least > 1:
            return function(game, None)
        return function(game, *args[: most - 1])

    def start(self) -> object:
        chance.use('')
        return cast('Function', self.top.names['start'])()

    def require_top_unchanged(self, by_start: bool = False) -> None:
        name = None if self.top.is_as_loaded() else self.top.find_change(by_start)
        if name:
            raise Refusal('file.changesTop', {'name': name})

    def _look_up(self, name: str) -> tuple[Function, int, int]:
        function = cast('Function', self.top.names[name])
        self._known[name] = (function, *_argument_counts(function))
        return self._known[name]
