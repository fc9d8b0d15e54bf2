"""This module has a `hard` bot that also tries other moves, and learns from each round."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from tuning.gradient import Deviation, Gradient
from tuning.win_estimator import Situation, WinEstimator, situation
from uno_access.bots.hard import HardBot
from uno_access.bots.hard.planner import Weights, best, weight_factors
from uno_access.engine.chance import Chance
from uno_access.engine.events import Event, RoundEnded
from uno_access.engine.moves import Move, Play
from uno_access.engine.view import View

_NEGLIGIBLE = 0.002
# Hoarding cards makes a slow opponent, so holding one back must gain this much chance of winning.
_PRICE_OF_STALLING = 0.004


class FixedWeightsBot(HardBot):
    """This bot plays by the weights alone, as they are so far."""

    def __init__(self, weights: Weights, chance: Chance) -> None:
        super().__init__(chance)
        self._weights = weights

    def weights(self, view: View) -> Weights:
        return self._weights

    def choose(self, view: View) -> Move:
        return best(self.planner(view).options()).move


class ExploringBot(FixedWeightsBot):
    def __init__(
        self, weights: Weights, estimator: WinEstimator, gradient: Gradient, chance: Chance
    ) -> None:
        super().__init__(weights, chance)
        self._estimator, self._gradient = estimator, gradient
        self._situations: list[Situation] = []
        self._choices: dict[int, Deviation] = {}  # By the place of their situation.

    def observe(self, events: Sequence[Event]) -> None:
        super().observe(events)
        # A matchup's rules keep score, so that a round's end is its last event.
        if events and isinstance(end := events[-1], RoundEnded) and self._memory:
            won = end.winner is not None and self._memory.rules.same_side(0, end.winner)
            advantages = self._estimator.review(self._situations, won)
            for place, choice in self._choices.items():
                self._gradient.add(choice, advantages[place] - _PRICE_OF_STALLING * choice.stalls)
            self._situations, self._choices = [], {}

    def choose(self, view: View) -> Move:
        """Pick an option at random, with odds of e to the power of its worth."""
        self._situations.append(situation(view, self.memory(view)))
        options = self.planner(view).options()
        most = best(options).worth
        options = [option for option in options if option.worth > most + math.log(_NEGLIGIBLE)]
        if len(options) == 1:
            return options[0].move
        odds = [math.exp(option.worth - most) for option in options]
        left = reversed(list(accumulate(reversed(odds))))
        chosen = next(
            option
            for option, share, rest in zip(options, odds, left, strict=True)
            if self.chance.happens(share / rest)
        )
        unusual: defaultdict[str, float] = defaultdict(float)
        worth, total = 0.0, sum(odds)
        for option, share in zip(options, odds, strict=True):
            excess = (option is chosen) - share / total
            worth += excess * option.worth
            for features in option.features:
                for name, value in features.items():
                    unusual[name] += excess * value
        stalls = not isinstance(chosen.move, Play)
        self._choices[len(self._situations) - 1] = Deviation(
            unusual, worth, weight_factors(view), stalls
        )
        return chosen.move
