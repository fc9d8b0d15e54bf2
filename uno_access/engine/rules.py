"""A set of rules, the values that each option may take, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from uno_access.engine.editions import EDITIONS
from uno_access.engine.editions.classic import CLASSIC
from uno_access.engine.editions.edition import Edition
from uno_access.engine.editions.standard import STANDARD
from uno_access.engine.options import ChallengeRule, Scoring, UnoRule

_LEAST_PILE = 10


@dataclass(frozen=True)
class Rules:
    edition: Edition = STANDARD
    scoring: Scoring = Scoring.HIGHEST
    target: int = 500
    lone_zero: int = 100
    challenge: ChallengeRule = ChallengeRule.OFFICIAL
    uno: UnoRule = UnoRule.CATCH
    uno_penalty: int = 2
    hand_size: int = 7
    shuffle_wins: bool = False

    def largest_hand(self, players: int) -> int:
        return (len(self.edition.deck) - _LEAST_PILE) // players


def _by_name(choices: type[StrEnum]) -> Mapping[str, object]:
    return {choice.value: choice for choice in choices}


OPTIONS: Mapping[str, Mapping[str, object] | range] = {
    "edition": EDITIONS,
    "scoring": _by_name(Scoring),
    "target": range(1, 1_000_001),
    "lone_zero": range(1_000_001),
    "challenge": _by_name(ChallengeRule),
    "uno": _by_name(UnoRule),
    "uno_penalty": range(100),
    "hand_size": range(1, 100),
    "shuffle_wins": {"true": True, "false": False},
}

DEFAULT_PRESET = "official"
PRESETS = {
    "official": Rules(),
    "classic": Rules(edition=CLASSIC),
    "uzbek": Rules(scoring=Scoring.LOWEST, challenge=ChallengeRule.STRICT),
    "quick": Rules(scoring=Scoring.NONE),
}
