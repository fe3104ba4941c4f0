"""`import random`, on the record's seed. Old records must replay, so nothing here may change."""

from random import Random
from types import ModuleType

from .host import Refusal, Stop, ask

OFFERED = [
    'betavariate',
    'binomialvariate',
    'choice',
    'choices',
    'expovariate',
    'gammavariate',
    'gauss',
    'getrandbits',
    'lognormvariate',
    'normalvariate',
    'paretovariate',
    'randint',
    'random',
    'randrange',
    'sample',
    'shuffle',
    'triangular',
    'uniform',
    'vonmisesvariate',
    'weibullvariate',
]


class Chance(Random):
    """Python's own algorithms, on the numbers that JavaScript's `Math.random` would be given."""

    # The function whose own numbers are drawn, or '' for the game's. None while a top level runs.
    stream: str | None = None
    rolls = 0
    # How often any call has rolled.
    total_rolls = 0

    def use(self, stream: str | None) -> None:
        self.stream = stream
        self.rolls = 0
        self.gauss_next = None

    def random(self) -> float:
        if self.stream is None:
            raise Refusal('file.earlyChance')
        number = ask('random', f'{self.rolls} {self.stream}')
        if not number:
            raise Stop
        self.rolls += 1
        self.total_rolls += 1
        return float(number)

    def _randbelow(self, n: int) -> int:
        return int(self.random() * n)

    def getrandbits(self, k: int, /) -> int:
        return sum(self._randbelow(2) << bit for bit in range(k))


chance = Chance(0)


def _missing(name: str) -> object:
    if name in ('seed', 'Random', 'SystemRandom', 'getstate', 'setstate'):
        raise Refusal('sandbox.noSeed', {'name': name})
    raise AttributeError(f"module 'random' has no attribute '{name}'")


random_module = ModuleType('random')
vars(random_module).update({name: getattr(chance, name) for name in OFFERED})
vars(random_module).update(__all__=OFFERED, __getattr__=_missing)
