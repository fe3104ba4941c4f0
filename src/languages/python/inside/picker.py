"""Chooses a simulation's moves without leaving the interpreter, as JavaScript's picker.js does."""

MODULUS = 2**31 - 1


class Picker:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def below(self, count: int) -> int:
        self.seed = self.seed * 48_271 % MODULUS
        return int(self.seed / MODULUS * count)
