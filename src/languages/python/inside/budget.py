"""Counts the work of one call. instrument.py makes each loop pass and each call a step."""

from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import chain, compress, repeat
from operator import length_hint
from typing import cast

from .frames import student_frames
from .host import Stop, ask

STEPS_PER_REPORT = 10_000
# Once the budget is spent, this many more steps are watched to see which loop goes round.
WATCHED_STEPS = 3000
ITEMS_PER_STEP = 4


class Budget:
    def __init__(self, loop_lines: set[int]) -> None:
        self.stopped_at: int | None = None
        self._loop_lines = loop_lines
        self._unreported = 0
        self._batch = repeat(True, STEPS_PER_REPORT)
        # A step runs no Python code, but for one in each report.
        self.step: Callable[[], bool] = chain.from_iterable(self._batches()).__next__

    def charge(self, items: object) -> object:
        """Counts the items that a built-in function such as `sum` is about to go through."""
        if isinstance(items, Sized):
            self._spend_on(items)
        elif type(items).__module__ == 'itertools':
            return compress(cast('Iterable[object]', items), iter(self.step, None))
        return items

    def report_rest(self) -> None:
        """A search is made of short calls, whose steps would otherwise count as none."""
        ask('spend', str(self._unreported + STEPS_PER_REPORT - length_hint(self._batch)))

    def _spend_on(self, items: Sized) -> None:
        try:
            self._unreported += len(items) // ITEMS_PER_STEP
        except OverflowError:
            self._unreported += 2**31
        if self._unreported < STEPS_PER_REPORT:
            return
        steps = self._unreported
        self._unreported = 0
        if not ask('spend', str(steps)):
            raise Stop

    def _batches(self) -> Iterator[Iterable[bool]]:
        yield self._batch
        while ask('spend', str(STEPS_PER_REPORT)):
            self._batch = repeat(True, STEPS_PER_REPORT)
            yield self._batch
        # Inner loops end and begin again, so the outermost one that goes round is to blame.
        loops: set[tuple[int, int]] = set()
        for _ in range(WATCHED_STEPS):
            frames = student_frames()
            if frames and frames[0].f_lineno in self._loop_lines:
                loops.add((len(frames), frames[0].f_lineno))
                self.stopped_at = min(loops)[1]
            yield (True,)
        # Every later step raises too, so a bare `except:` cannot keep the code running.
        raise Stop
