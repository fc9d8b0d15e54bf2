"""This module words a simulation's progress and result, in lines that are bearable to hear."""

import math
from collections.abc import Sequence

from uno_access.engine.rules import Rules
from uno_access.narration.language import Language, phrase
from uno_access.table.simulation import Tally

_FIRST_WORD = 3  # Seconds. A shorter run says nothing until its result.
_LEAST_SILENCE, _MOST_SILENCE = 15, 600
_Z = 1.96  # For 95%.


class Progress:
    """`Progress` gives an early estimate and then a line a quarter, if not too soon or too late."""

    def __init__(self, language: Language, rounds: int) -> None:
        self._language = language
        self._rounds = rounds
        self._last: tuple[int, float] | None = None  # The quarter and the time.

    def after(self, done: int, seconds: float) -> str | None:
        quarter, left = 4 * done // self._rounds, seconds * (self._rounds - done) / done
        if self._last is None:
            is_due = seconds >= _FIRST_WORD
        else:
            silence = seconds - self._last[1]
            is_due = silence >= (_LEAST_SILENCE if quarter > self._last[0] else _MOST_SILENCE)
        if not is_due or left < _FIRST_WORD:
            return None
        self._last = quarter, seconds
        language, percent = self._language, 100 * done // self._rounds
        if left < 90:
            wait = language.count("{count} second", "{count} seconds", round(left))
        else:
            wait = language.count("{count} minute", "{count} minutes", round(left / 60))
        return language.say("{percent}% done, about {time} to go.", percent=percent, time=wait)


def interval(wins: int, rounds: int) -> tuple[float, float]:
    """Return Wilson's 95% interval, which holds for few rounds and lopsided results too."""
    centre = wins + _Z**2 / 2
    margin = _Z * math.sqrt(wins * (rounds - wins) / rounds + _Z**2 / 4)
    return max(0, centre - margin) / (rounds + _Z**2), (centre + margin) / (rounds + _Z**2)


def report(
    language: Language, rules: Rules, levels: Sequence[str], tally: Tally, seconds: float, seed: int
) -> list[str]:
    lines = []
    for team in dict.fromkeys(rules.team_of(seat, len(levels)) for seat in range(len(levels))):
        wins = sum(tally.wins[seat] for seat in team)
        share = f"{wins / tally.rounds:.1%}"
        low, high = (f"{bound:.1%}" for bound in interval(wins, tally.rounds))
        seats = [language.say("{level} in seat {seat}", level=levels[s], seat=s + 1) for s in team]
        message = phrase("{seats}: won {count}, {share}. 95% interval: {low} to {high}.")
        who = language.all_of(seats)
        lines.append(language.say(message, seats=who, count=wins, share=share, low=low, high=high))
    if stuck := tally.wins[None]:
        lines.append(language.say("Rounds with no winner: {count}.", count=stuck))
    summary = phrase("Rounds: {rounds}. Moves: {moves}. Seconds: {seconds}. Seed: {seed}.")
    totals = {"rounds": tally.rounds, "moves": tally.moves, "seconds": f"{seconds:.1f}"}
    return [*lines, language.say(summary, seed=seed, **totals)]
