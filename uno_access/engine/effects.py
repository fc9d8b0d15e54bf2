"""What action cards do. An edition gives each face its effects.

An effect acts while the turn is still its player's. It may move the turn on to someone who loses
it; the round then goes to whoever is next.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from uno_access.engine import events
from uno_access.engine.challenge import PENALTIES, Threat, is_bluff
from uno_access.engine.options import ChallengeRule
from uno_access.engine.order import left_of
from uno_access.engine.refusals import Refusal

if TYPE_CHECKING:
    from uno_access.engine.round import Round


class Effect:
    can_be_first_card: ClassVar[bool] = True

    def apply(self, game: "Round", player: int) -> None:
        raise NotImplementedError

    def apply_as_first_card(self, game: "Round", dealer: int) -> None:
        self.apply(game, dealer)

    def refusal(self, game: "Round", player: int) -> Refusal | None:
        """Why the card may not be played although it matches."""
        return None

    def wins_as_last_card(self, game: "Round") -> bool:
        return True


class Skip(Effect):
    def apply(self, game: "Round", player: int) -> None:
        if game.hands[player]:
            game.tell(events.Skipped(game.order.advance()))


class Reverse(Effect):
    def apply(self, game: "Round", player: int) -> None:
        self._turn_around(game)
        if len(game.order.seats) == 2:
            Skip().apply(game, player)

    def apply_as_first_card(self, game: "Round", dealer: int) -> None:
        game.order.advance()  # So that the way back begins with the dealer.
        self._turn_around(game)

    @staticmethod
    def _turn_around(game: "Round") -> None:
        game.order.reverse()
        game.tell(events.Reversed(game.order.direction))


@dataclass(frozen=True)
class NextDraws(Effect):
    count: int

    def apply(self, game: "Round", player: int) -> None:
        victim = game.order.advance()
        game.give(victim, self.count)
        if game.hands[player]:
            game.tell(events.LostTurn(victim))


class NextDrawsOrChallenges(NextDraws):
    can_be_first_card = False

    def apply(self, game: "Round", player: int) -> None:
        hand = game.hands[player]
        if hand and game.rules.challenge in PENALTIES:
            game.threat = Threat(player, self.count, tuple(hand), is_bluff(hand, game.color))
        else:
            super().apply(game, player)

    def refusal(self, game: "Round", player: int) -> Refusal | None:
        enforced = game.rules.challenge is ChallengeRule.ENFORCED
        return Refusal.BLUFF if enforced and is_bluff(game.hands[player], game.color) else None


class ShuffleHands(Effect):
    def apply(self, game: "Round", player: int) -> None:
        if game.rules.shuffle_wins and not game.hands[player]:
            return
        seats = left_of(player, game.hands)
        cards = game.chance.shuffled(card for seat in seats for card in game.hands[seat])
        game.tell(events.HandsShuffled())
        for place, seat in enumerate(seats):
            game.replace_hand(seat, cards[place :: len(seats)])

    def apply_as_first_card(self, game: "Round", dealer: int) -> None:
        pass

    def wins_as_last_card(self, game: "Round") -> bool:
        # Its player is dealt to last, so no card reaches them if the others hold one each.
        return game.rules.shuffle_wins or all(len(hand) == 1 for hand in game.hands.values())
