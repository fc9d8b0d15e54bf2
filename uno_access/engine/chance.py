"""This module is the game's only source of random numbers."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """`Chance(other.seed, other.used)` gives the numbers that `other` would give next.

    It uses only `Random.random`, whose numbers alone are the same in every Python release.
    """

    def __init__(self, seed: int | None = None, used: int = 0) -> None:
        self.seed = SystemRandom().getrandbits(128) if seed is None else seed
        self.used = used
        # Seeded with text, because `Random` would treat 5 and -5 alike.
        self._random = Random(str(self.seed)).random
        for _ in range(used):
            self._random()

    def shuffled(self, items: Iterable[T]) -> list[T]:
        # The key ignores its item, as a lambda would, in half the time.
        shuffled = sorted(items, key=partial(next, iter(self._random, None)))
        self.used += len(shuffled)
        return shuffled

    def pick(self, items: Sequence[T]) -> T:
        self.used += 1
        return items[int(self._random() * len(items))]

    def happens(self, probability: float) -> bool:
        self.used += 1
        return self._random() < probability

    def split(self) -> "Chance":
        """Return a separate stream, so that how much one user takes does not affect another."""
        self.used += 1
        return Chance(int(self._random() * 2**53))
