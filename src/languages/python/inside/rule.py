"""Answers calls of a student's version of one rule."""

from copy import deepcopy
from json import loads
from typing import cast

from .chance import chance
from .console import Console
from .host import Refusal, Stop, ask
from .protocol import Job
from .result_json import result_to_json
from .rules import Function
from .script import Script
from .trace import Trace


class RuleFailed(Exception):
    """One of our rules could not work with what it was given."""


def _our_rule(name: str, needed: int) -> Function:
    def call(*args: object) -> object:
        if len(args) < needed:
            raise Refusal(
                'sandbox.tooFewInputs', {'name': name, 'needed': needed, 'count': len(args)}
            )
        reply = ask('callRule', f'{name} {result_to_json(args)}')
        if not reply:
            raise Stop
        if reply == '!':
            raise RuleFailed
        results: list[object] = loads(reply)
        return results[0] if results else None

    call.__name__ = call.__qualname__ = name
    return call


def names_given_to_rule(rules: dict[str, int]) -> dict[str, object]:
    # Our rules raise a Refusal, so a student's version may too.
    return {**{name: _our_rule(name, needed) for name, needed in rules.items()}, 'Refusal': Refusal}


class Rule:
    def __init__(self, script: Script, constants: dict[str, object]) -> None:
        self.script = script
        self._constants = constants
        self._names: dict[str, object] | None = None
        # A call may lie inside another, by way of our own rules.
        self._calls: list[tuple[Trace, Console]] = []

    def answer(self, job: Job) -> str:
        request = job['request']
        name = request.get('name', '')
        chance.use('')
        if request.get('isFresh') or self._names is None:
            self.script.built_ins.update(deepcopy(self._constants))
            self.script.report_to(Trace(False), Console(None))
            self._names = self.script.run_top_level()
        trace = Trace(job['isTraced'], framed=name)
        # What is printed shows beside its line.
        console = Console(lambda text, _line: trace.set('print', text))
        self._calls.append((trace, console))
        self.script.report_to(trace, console)
        try:
            return result_to_json(cast('Function', self._names[name])(*request.get('args', [])))
        finally:
            console.close()
            self._calls.pop()
            if self._calls:
                self.script.report_to(*self._calls[-1])
