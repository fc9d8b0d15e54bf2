"""After a missed UNO, its player gets time to call, and then the others get time to catch."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from uno_access.engine.match import Match
from uno_access.engine.moves import CallUno, Catch
from uno_access.table.seat import Attention, Seat


class CatchWindow:
    """A catch window holds back early catches and late calls, when several people play."""

    def __init__(self, match: Match, seats: Sequence[Seat]) -> None:
        self._match = match
        self.is_time_to_call = any(seats[seat].needs_time for seat in match.round.exposed)
        self._catchers: set[int] = set()
        self.late_callers: set[int] = set()

    def holds(self, seat: int, move: CallUno | Catch) -> bool:
        """Tell whether the move has to wait, and if so note it for later."""
        if isinstance(move, Catch) and self.is_time_to_call:
            self._catchers.add(seat)
        elif move == CallUno() and seat in self._match.round.exposed and not self.is_time_to_call:
            self.late_callers.add(seat)
        else:
            return False
        return True

    def end_the_calling(self) -> Iterator[int]:
        """End the time to call. Yield who tried to catch, in order, while anyone is exposed."""
        self.is_time_to_call = False
        game = self._match.round
        in_order = game.order.starting_at(game.order.current)
        return (seat for seat in in_order if seat in self._catchers and game.exposed - {seat})


def calling_ends(match: Match, needs: Mapping[int, Attention], moved: Collection[int]) -> float:
    """Return when the time to call ends. Whoever has `moved` has given up the rest of theirs."""
    exposed = match.round.exposed
    return max(needs[seat].heard_at if seat in moved else needs[seat].reacts_by for seat in exposed)


def catching_ends(match: Match, needs: Mapping[int, Attention], moved: Collection[int]) -> float:
    start = calling_ends(match, needs, moved)
    ends = (
        max(start, need.heard_at) + need.reaction_time
        for seat, need in needs.items()
        if seat not in moved and match.view(seat).can_catch
    )
    return max(ends, default=start)
