"""What traced code calls as it runs. The other end is sandbox/trace-recorder.ts."""

from collections.abc import Callable
from types import ModuleType

from .host import ask, to_json
from .snapshot import snapshot

# After so many events of a strategy, the calls that it makes are left out. Else the first move
# that a search weighs would fill the trace.
EVENTS_BEFORE_FOLDING = 800
FOLDED = 'folded'


class Trace:
    """The trace of one call. `framed` names a function whose frame the caller has begun."""

    def __init__(self, is_on: bool, framed: str | None = None, folds: bool = False) -> None:
        self.is_on = is_on
        self._framed = framed
        self._folds = folds
        self._events = 0

    def helpers(self) -> dict[str, object]:
        kinds = ['pass', 'give', 'test', 'operand', 'compare']
        reporters = {f'${kind}': self._reporter(kind) for kind in kinds}
        return {
            **reporters,
            '$run': self._run,
            '$set': self.set,
            '$enter': self._enter,
            '$leave': self._leave,
        }

    def set(self, name: str, value: object) -> None:
        if self.is_on and not isinstance(value, ModuleType):
            self._send('set', name, value)

    def _send(self, kind: str, *details: object) -> bool:
        was_on = self.is_on
        # A snapshot may run a student's `__repr__`, which must not be traced.
        self.is_on = False
        self._events += 1
        event = to_json([kind, *map(snapshot, details)])
        self.is_on = bool(ask('trace', event)) and was_on
        return self.is_on

    def _reporter(self, kind: str) -> Callable[[object], object]:
        def report(*details: object) -> object:
            if self.is_on:
                self._send(kind, *details)
            return details[-1]

        return report

    def _run(self, line: int, last_line: int) -> None:
        if self.is_on:
            self._send('run', line, last_line)

    def _enter(self, name: str, *args: object) -> bool | str:
        """True if the call is recorded."""
        if self.is_on and self._folds and self._events > EVENTS_BEFORE_FOLDING:
            self.is_on = False
            return FOLDED
        if self.is_on and name != self._framed:
            return self._send('enter', name, list(args))
        self._framed = None
        return False

    def _leave(self, is_recorded: bool | str, result: object) -> None:
        """A result is sent even once the trace is full."""
        if is_recorded == FOLDED:
            self.is_on = True
        elif is_recorded:
            self._send('leave', result)
