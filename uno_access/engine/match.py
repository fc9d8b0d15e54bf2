"""A match: round after round, until the scores name a winner."""

from collections.abc import Sequence

from uno_access.engine import events, referee
from uno_access.engine.chance import Chance
from uno_access.engine.moves import Move
from uno_access.engine.options import Scoring
from uno_access.engine.order import left_of
from uno_access.engine.position import Position
from uno_access.engine.round import Round
from uno_access.engine.rules import Rules
from uno_access.engine.scoring import round_points
from uno_access.engine.view import View


class Match:
    """Starts with its first round dealt, or laid out as `position`."""

    def __init__(
        self,
        rules: Rules,
        players: int,
        chance: Chance,
        position: Position | None = None,
        scores: Sequence[int] = (),
    ) -> None:
        if players not in rules.edition.players:
            raise ValueError(f"{rules.edition.name} cannot seat {players}")
        self.rules = rules
        self.seats = range(players)
        self.scores = list(scores or [0] * players)
        self.out: set[int] = set()
        self.winners: tuple[int, ...] = ()
        self.round_number = 0
        self._chance = chance
        self._news: list[events.Event] = []
        self._begin(position or self._dealt(dealer=chance.pick(self.seats)))

    def move(self, seat: int, move: Move) -> None:
        """Make the move, or raise `RefusedError` and change nothing."""
        self.round.move(seat, move)
        self._news += self.round.take_news()
        if self.round.over:
            self._score()

    def deal(self) -> None:
        if self.winners or not self.round.over:
            raise ValueError("no round is due")
        self._begin(self._dealt(dealer=left_of(self.round.dealer, self._still_in)[0]))

    def take_news(self) -> list[events.Event]:
        """All that has happened since the last call, secrets included."""
        news, self._news = self._news, []
        return news

    def view(self, seat: int | None) -> View:
        game = self.round
        holder = seat if seat in game.hands else None
        return View(
            seat=seat,
            rules=self.rules,
            round_number=self.round_number,
            scores=tuple(self.scores),
            out=frozenset(self.out),
            match_winners=self.winners,
            counts=tuple(len(game.hands.get(other, ())) for other in self.seats),
            pile=len(game.piles.pile),
            top=game.piles.top,
            color=game.color,
            direction=game.order.direction,
            turn=None if game.over else game.order.current,
            step=game.step,
            to_draw=game.threat.count if game.threat else 0,
            called=frozenset(game.called),
            exposed=frozenset(game.exposed),
            hand=() if holder is None else tuple(game.hands[holder]),
            fits=frozenset() if holder is None else referee.fitting_cards(game, holder),
            drawn=game.drawn if seat == game.order.current else None,
            can_go_out=holder is not None and referee.can_go_out(game, holder),
        )

    @property
    def _still_in(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    def _dealt(self, dealer: int) -> Position:
        seats, size = left_of(dealer, self._still_in), self.rules.hand_size
        if size > self.rules.largest_hand(len(seats)):
            raise ValueError(f"the deck is too small for {len(seats)} hands of {size}")
        deck = tuple(self._chance.shuffled(self.rules.edition.deck))
        hands = {seat: deck[place * size : (place + 1) * size] for place, seat in enumerate(seats)}
        return Position(hands, pile=deck[len(seats) * size :], dealer=dealer)

    def _begin(self, position: Position) -> None:
        self.round_number += 1
        self.round = Round(self.rules, position, self._chance)
        self._news.append(events.RoundBegan(self.round_number, position.dealer))
        self._news += self.round.take_news()

    def _score(self) -> None:
        winner = self.round.winner
        points = {} if winner is None else round_points(self.rules, self.round.hands, winner)
        for seat, added in points.items():
            self.scores[seat] += added
        self._news.append(events.RoundEnded(winner, tuple(points.get(s, 0) for s in self.seats)))
        if winner is not None:
            self.winners = self._decide(winner)
            self._news += map(events.MatchWon, self.winners)

    def _decide(self, round_winner: int) -> tuple[int, ...]:
        reached = [seat for seat in self._still_in if self.scores[seat] >= self.rules.target]
        match self.rules.scoring:
            case Scoring.NONE:
                return (round_winner,)
            case Scoring.HIGHEST:
                return (round_winner,) if round_winner in reached else ()
            case Scoring.LOWEST:
                return self._lowest() if reached else ()
            case Scoring.ELIMINATION:
                losers = [seat for seat in reached if seat != round_winner]
                self.out.update(losers)
                self._news += map(events.Eliminated, losers)
                return (round_winner,) if self._still_in == [round_winner] else ()

    def _lowest(self) -> tuple[int, ...]:
        lowest = min(self.scores)
        if self.scores.count(lowest) > 1:
            self._news.append(events.Tied())
            return ()
        return (self.scores.index(lowest),)
