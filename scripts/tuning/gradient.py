"""The natural policy gradient finds the change of weights that best explains what went well."""

from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from uno_access.bots.hard.planner import Weights

_FACTORS = 3
_WIN_CHANCE_PER_WORTH = 0.002  # The chance of winning that one unit of worth comes to stand for.
_RIDGE = 30.0  # Keeps the weight of a rare feature from leaping after a few lucky rounds.
_LONGEST_MOVE = 1.0  # Of one weight in one step, should the sample below miss a rare feature.
_ONE_IN = 4  # A sample of the choices is enough to tell how the features overlap.
_KEPT = 0.6  # The share of that sample which carries over to the next step.


class Deviation(NamedTuple):
    """A deviation says how the option that was taken differs from the average one."""

    features: Mapping[str, float]
    worth: float
    factors: Sequence[float]
    stalls: bool  # It held back a card that fits.


class Gradient:
    def __init__(self, names: Sequence[str]) -> None:
        self._first = {name: place * _FACTORS for place, name in enumerate(names)}
        self._size = len(names) * _FACTORS
        self._slope = [0.0] * self._size
        self._fisher = [[0.0] * self._size for _ in range(self._size)]  # Fisher's matrix.
        self._choices = self._steps = 0

    def add(self, choice: Deviation, advantage: float) -> None:
        terms = [
            (place, value * factor)
            for name, value in choice.features.items()
            if abs(value) > 1e-9
            for place, factor in enumerate(choice.factors, self._first[name])
        ]
        gain = advantage - _WIN_CHANCE_PER_WORTH * choice.worth
        for place, value in terms:
            self._slope[place] += gain * value
        self._choices += 1
        if self._choices % _ONE_IN == 0:
            terms.sort()
            share = _ONE_IN * (1 - _KEPT if self._steps else 1)
            for count, (place, value) in enumerate(terms, 1):
                row, scaled = self._fisher[place], share * value
                for other, other_value in terms[:count]:
                    row[other] += scaled * other_value

    def step(self, weights: Weights, length: float) -> Weights:
        """Return better weights, from the choices added since the last step."""
        wanted = _solve(self._fisher, self._slope)
        change = [max(-_LONGEST_MOVE, min(length * x, _LONGEST_MOVE)) for x in wanted]
        self._slope = [0.0] * self._size
        self._fisher = [[_KEPT * value for value in row] for row in self._fisher]
        self._steps += 1
        moved = {}
        for name, (a, b, c) in weights.items():
            x, y, z = change[self._first[name] :][:_FACTORS]
            moved[name] = (a + x, b + y, c + z)
        return moved


def _solve(lower_half: list[list[float]], target: list[float]) -> list[float]:
    """Solve a ridge regression by Cholesky's method."""
    root: list[list[float]] = []
    for place, row in enumerate(lower_half):
        new: list[float] = []
        for value, earlier in zip(row, root, strict=False):
            new.append((value - sum(map(mul, new, earlier))) / earlier[-1])
        root.append([*new, (row[place] + _RIDGE - sum(map(mul, new, new))) ** 0.5])
    solution: list[float] = []
    for value, row in zip(target, root, strict=True):
        solution.append((value - sum(map(mul, row, solution))) / row[-1])
    for place in reversed(range(len(root))):
        solution[place] /= root[place][-1]
        for other in range(place):
            solution[other] -= root[place][other] * solution[place]
    return solution
