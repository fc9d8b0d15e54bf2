"""What is decided before a match against bots, and the table that it makes."""

from contextlib import suppress
from dataclasses import dataclass

from uno_access.bots import LEVELS
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.moves import Move
from uno_access.engine.position import Position
from uno_access.engine.refusals import RefusedError
from uno_access.engine.rules import DEFAULT_PRESET, PRESETS, Rules
from uno_access.table.bot_seat import BotSeat
from uno_access.table.seat import Seat
from uno_access.table.table import Table

PERSON = 0  # The seat of the one person among bots.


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

    @property
    def possible_bots(self) -> range:
        most = max(
            players
            for players in self.rules.edition.players
            if self.rules.hand_size <= self.rules.largest_hand(players)
        )
        return range(self.rules.edition.players.start - 1, most)

    def table(self, person: Seat, chance: Chance) -> Table:
        if self.opening:
            match = self.opening.match(self.rules, chance)
            for seat, move in self.opening.moves:
                with suppress(RefusedError):
                    match.move(seat, move)
        else:
            match = Match(self.rules, 1 + self.bots, chance)
        bots = [BotSeat(LEVELS[self.level](chance.split())) for _ in match.seats[1:]]
        return Table(match, [person, *bots])
