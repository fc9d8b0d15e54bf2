"""What is decided before a match against bots, and the table that it makes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from uno_access.bots import LEVELS
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.moves import Move
from uno_access.engine.position import Position
from uno_access.engine.rules import DEFAULT_PRESET, PRESETS, Rules
from uno_access.table.bot_seat import BotSeat
from uno_access.table.record import Breath, Record
from uno_access.table.seat import Seat, Update, show
from uno_access.table.table import Table

PERSON = 0  # The seat of the one person among bots.

Keep = Callable[[Record], None]


@dataclass(frozen=True)
class Opening:
    """A match that starts from a position file instead of a deal."""

    names: tuple[str, ...]
    position: Position
    scores: tuple[int, ...]
    moves: tuple[tuple[int, Move], ...]

    def match(self, rules: Rules, chance: Chance) -> Match:
        """The match before any of the moves."""
        return Match(rules, len(self.names), chance, self.position, self.scores)


@dataclass(frozen=True)
class Setup:
    rules: Rules = PRESETS[DEFAULT_PRESET]
    bots: int = 3
    level: str = "normal"
    opening: Opening | None = None

    @classmethod
    def of(cls, record: Record) -> "Setup":
        """For another match like that one."""
        return cls(record.rules, len(record.names) - 1, record.levels[-1] or cls.level)

    @property
    def possible_bots(self) -> list[int]:
        return [players - 1 for players in self.rules.table_sizes]

    def under(self, rules: Rules) -> "Setup":
        """With those rules, and the nearest number of bots that they allow."""
        setup = replace(self, rules=rules)
        return replace(setup, bots=min(setup.possible_bots, key=lambda n: (abs(n - self.bots), -n)))

    def table(self, names: tuple[str, ...], person: Seat, chance: Chance, keep: Keep) -> Table:
        """A table that is still to be opened, with the opening's moves."""
        if self.opening:
            match = self.opening.match(self.rules, chance)
        else:
            match = Match(self.rules, len(names), chance)
        levels = (None, *(self.level for _ in names[1:]))
        record = Record(names, levels, self.rules, [chance, *(chance.split() for _ in names[1:])])
        return _table(match, _seats(record, person), record, keep)


def resumed_table(
    record: Record, person: Seat, recall: Callable[[Update], None], keep: Keep
) -> Table:
    """A table that is still to be reopened. `recall` gets what the person heard of the round."""
    seats = _seats(record, person)
    for match, news in record.replay():
        show(seats, news)
        recall(Update.of(news, match.view(PERSON)))
    return _table(match, seats, record, keep)


def _seats(record: Record, person: Seat) -> list[Seat]:
    luck = iter(record.luck[1:])
    return [BotSeat(LEVELS[level](next(luck))) if level else person for level in record.levels]


def _table(match: Match, seats: list[Seat], record: Record, keep: Keep) -> Table:
    def save(match: Match, breath: Breath) -> None:
        record.bring_up_to(match, breath)
        keep(record)

    return Table(match, seats, save)
