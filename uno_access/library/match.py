"""A whole match, played for a program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from os import PathLike, fspath

from uno_access.bots import LEVELS_AND_YARDSTICK
from uno_access.bots.bot import Bot
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.rules import DEFAULT_PRESET, Rules
from uno_access.files.rules_file import read_rules, rules_from
from uno_access.library.turn import OwnBot, Turn, as_typed
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import ENGLISH, languages
from uno_access.narration.names import read_new_name
from uno_access.narration.rule_checks import check_table
from uno_access.narration.values import read_choice
from uno_access.table.bot_seat import BotSeat
from uno_access.table.record import Breath
from uno_access.table.table import Table

_MOST_STUCK_ROUNDS = 20  # In a row. Bots that never play a card would go on for ever.


@dataclass(frozen=True, kw_only=True)
class Result:
    winners: tuple[str, ...]
    scores: Mapping[str, int]
    rounds: tuple[tuple[str, ...], ...]  # The moves of each.


def play_match(
    players: Mapping[str, str | Callable[[Turn], str]],
    *,
    rules: str | PathLike[str] | Mapping[str, object] = DEFAULT_PRESET,
    seed: int | None = None,
) -> Result:
    """Play to the end. Each player, clockwise, is a level or a function that picks a move.

    `rules` is a preset, a rules file, or a mapping with a rules file's keys. A value that cannot
    be used raises `ValueError`.
    """
    names, chance = tuple(players), Chance(seed)
    rounds: list[list[str]] = []
    stuck = 0

    def lines(breath: Breath) -> list[str]:
        return [f"{names[made.seat]}: {as_typed(made.move, names)}" for made in breath]

    def history() -> list[str]:
        told = rounds[-1] if len(rounds) == match.round_number else []
        return told + lines(table.untold)

    def write_down(match: Match, breath: Breath) -> None:
        nonlocal stuck
        if len(rounds) < match.round_number:
            rounds.append([])
        rounds[-1] += lines(breath)
        if match.round.over:
            stuck = stuck + 1 if match.round.winner is None else 0

    def bot(name: str) -> Bot:
        player = players[name]
        if callable(player):
            return OwnBot(chance.split(), player, names, history)
        return read_choice(languages()[ENGLISH], name, player, LEVELS_AND_YARDSTICK)(chance.split())

    try:
        match = Match(_checked(rules, names), len(names), chance)
        table = Table(match, [BotSeat(bot(name)) for name in names], write_down)
    except BadInputError as error:
        raise ValueError(str(error)) from None
    table.open()
    while stuck < _MOST_STUCK_ROUNDS and table.tick(0) is not None:
        pass
    return Result(
        winners=tuple(names[seat] for seat in match.winners),
        scores=dict(zip(names, match.scores, strict=True)),
        rounds=tuple(map(tuple, rounds)),
    )


def _checked(given: str | PathLike[str] | Mapping[str, object], names: tuple[str, ...]) -> Rules:
    english = languages()[ENGLISH]
    if isinstance(given, Mapping):
        rules = rules_from(english, given)
    else:
        rules = read_rules(english, fspath(given))
    seats = rules.edition.players
    if len(names) not in seats:
        raise ValueError(f"A match needs {seats[0]} to {seats[-1]} players, not {len(names)}.")
    for place, name in enumerate(names):
        read_new_name(english, name, names[:place])
    check_table(english, rules, len(names))
    return rules
