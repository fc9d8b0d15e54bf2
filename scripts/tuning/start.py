"""Tuning starts from these weights: common sense, and zero where that has nothing to say."""

from uno_access.bots.hard.planner import Weights

_COMMON_SENSE: dict[str, float] = {
    # The card.
    "goes out": 50,
    "plays a number": 0,
    "spends a skip": 0,
    "spends a reverse": 0,
    "spends a draw card": 0,
    "spends a wild": -5,
    "spends a wild draw card": -6,
    "sets rivals back": 4,
    "burdens a partner": -6,
    "risks a challenge": -50,
    "exchanges": -1,
    "exchanges with a wild": -3,
    "sheds by exchange": 16,
    "gives wilds away": -3,
    # No card.
    "draws": -6,
    "draws more": -2.5,
    "draw may fit": 0,
    "keeps the drawn card": -4,
    # The hand that is left.
    "is nearly out": 2,
    "keeps a wild": 1,
    "keeps only wilds": 3,
    "keeps wilds for all but one": 0,
    "keeps colors": 0,
    "keeps colors with no wild": 0,
    "keeps colors that will come": 0,
    "keeps colors the next lacks": 0,
    "keeps a long color": 0,
    "keeps pairs": 0,
    "keeps common faces": 0,
    "keeps actions with no number": 0,
    "keeps a run": 0,
    # The table that is left.
    "plays again": 1,
    "can follow": 1,
    "can follow twice": 0,
    "can follow with no wild": 0.5,
    "leads its long color": 2,
    "leads a scarce color": 0,
    "next is stuck": 2.5,
    "next is stuck on its color": 0,
    "next must change color": 0,
    "next must leave its color": 0,
    "next is nearly out": -2,
    "next can go out": -6,
    "next has few cards": 0,
    "previous has few cards": 0,
    "previous lacks the color": 0,
    "later rival is nearly out": -1,
    "later rival can go out": -2,
    "partner can follow": 2,
    "partner is nearly out": 5,
}

START: Weights = {name: (weight, 0, 0) for name, weight in _COMMON_SENSE.items()}
