"""The game loop. It has no clock: the caller says what time it is."""

import math
from collections.abc import Sequence

from uno_access.engine.events import Refused
from uno_access.engine.match import Match
from uno_access.engine.moves import Catch, Move
from uno_access.engine.refusals import RefusedError
from uno_access.table.seat import Attention, Seat, Update


class Table:
    def __init__(self, match: Match, seats: Sequence[Seat]) -> None:
        self._match = match
        self._seats = seats
        self._asked = False  # Whether the seats have had their chance since the last news.

    def open(self) -> None:
        self._announce()

    def move(self, seat: int, move: Move) -> None:
        """Make a move for `seat`. Only they hear of a refusal, and the move is not kept."""
        try:
            self._match.move(seat, move)
        except RefusedError as error:
            refused = Refused(seat, move, error.refusal)
            self._seats[seat].tell(Update((refused,), self._match.view(seat)))
        else:
            self._announce()

    def tick(self, now: float) -> float | None:
        """Go on if it is time. Returns when to come back, or None if a seat is awaited."""
        due = self._due()
        if due is None or now < due:
            return due
        self._asked = True
        if self._match.round.over:
            self.deal_if_wanted()
        else:
            self._ask_for_a_move()
        return self._due()

    def deal_if_wanted(self) -> None:
        if all(seat.wants_next_round for seat in self._seats):
            self._match.deal()
            self._announce()

    def _due(self) -> float | None:
        if self._asked or self._match.winners:
            return None
        needs: dict[int, Attention] = {}
        for number, seat in enumerate(self._seats):
            if (attention := seat.attention()) is None:
                return None
            needs[number] = attention
        due = max(need.heard_at + need.pause for need in needs.values())
        if self._match.round.exposed:
            due = max(due, self._catching_ends(needs))
        return None if due == math.inf else due

    def _catching_ends(self, needs: dict[int, Attention]) -> float:
        """The exposed have their time to call; then everyone else has theirs to catch."""
        exposed = self._match.round.exposed
        calling_ends = max(needs[seat].heard_at + needs[seat].reaction_time for seat in exposed)
        return max(
            max(calling_ends, need.heard_at) + need.reaction_time
            for seat, need in needs.items()
            if self._match.view(seat).can_catch
        )

    def _ask_for_a_move(self) -> None:
        order = self._match.round.order
        if self._match.round.exposed:
            for seat in order.starting_at(order.current):
                view = self._match.view(seat)
                if view.can_catch and self._seats[seat].catches(view):
                    self.move(seat, Catch())
                    return
        if move := self._seats[order.current].take_turn(self._match.view(order.current)):
            self.move(order.current, move)

    def _announce(self) -> None:
        while self._follow_up():
            pass
        self._asked = False
        news = self._match.take_news()
        for number, seat in enumerate(self._seats):
            seat.tell(Update.of(news, self._match.view(number)))

    def _follow_up(self) -> bool:
        for number, seat in enumerate(self._seats):
            if move := seat.follow_up(self._match.view(number)):
                self._match.move(number, move)
                return True
        return False
