"""This module defines what action cards do. An edition gives each face its effects.

An effect acts while the turn is still its player's. It may move the turn on to someone who loses
it; the round then goes to whoever is next. Most do nothing once their player's hand is empty.
"""

from typing import ClassVar

from uno_access.engine import drawing, events
from uno_access.engine.cards import Color
from uno_access.engine.challenge import PENALTIES, PendingDraw, is_bluff
from uno_access.engine.frozen import Frozen
from uno_access.engine.options import Stacking
from uno_access.engine.order import left_of
from uno_access.engine.state import RoundState


class Effect(Frozen):
    can_be_first_card: ClassVar[bool] = True
    can_be_last_card: ClassVar[bool] = True
    may_be_a_bluff: ClassVar[bool] = False
    leaves_the_color_open: ClassVar[bool] = False  # Its wild is played with no colour.
    uses_the_color: ClassVar[bool] = False  # So its wild needs one even as a last card.
    chooses_a_player: ClassVar[bool] = False
    chooses_even_as_last_card: ClassVar[bool] = False

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        """Carry the effect out. `chosen` is the player named with the card, or else the next."""
        raise NotImplementedError

    def apply_as_first_card(self, game: RoundState, dealer: int) -> None:
        """Act as the first card of the discards. Nobody played it, so most effects do nothing."""

    def wins_as_last_card(self, game: RoundState) -> bool:
        return True

    def after_color(self, game: RoundState, namer: int, color: Color) -> None:
        """Go on once the colour that the effect asked for is named. The namer's turn then ends."""


# The turn.


class Skip(Effect):
    count: int = 1

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        if game.hands[player]:
            # A skip never reaches the card's own player.
            for _ in range(min(self.count, len(game.hands) - 1)):
                game.emit(events.Skipped(game.order.advance()))

    def apply_as_first_card(self, game: RoundState, dealer: int) -> None:
        self.apply(game, dealer, dealer)


class TurnAround(Effect):
    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        game.order.reverse()
        game.emit(events.Reversed(game.order.direction))


class Reverse(TurnAround):
    """The printed Reverse card turns the order around, and between two players also skips."""

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        super().apply(game, player, chosen)
        if len(game.hands) == 2:
            _SKIP.apply(game, player, chosen)

    def apply_as_first_card(self, game: RoundState, dealer: int) -> None:
        game.order.advance()  # So that the way back begins with the dealer.
        super().apply(game, dealer, dealer)


class PlayAgain(Effect):
    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        if game.hands[player]:
            game.order.make_next(player)
            game.emit(events.PlaysAgain(player))


class SkipEveryone(PlayAgain):
    def apply_as_first_card(self, game: RoundState, dealer: int) -> None:
        game.order.make_next(dealer)


_SKIP = Skip()

# Draws.


class Draws(Effect):
    """This is the base of every effect that makes someone draw a fixed number of cards."""

    count: int


class NextPlayerDraws(Draws):
    """The next player draws and loses the turn, as for a Draw Two.

    Under stacking they may pass the total on. Attack's Hit 2 card is `NextPresses`, not this.
    """

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        total = self.count + (game.pending_draw.count if game.pending_draw else 0)
        if game.hands[player] and game.stacking is not Stacking.OFF:
            game.pending_draw = PendingDraw(player, total)
            if total > self.count:
                game.emit(events.Stacked(total))
        else:
            _make_next_draw(game, player, total)

    def apply_as_first_card(self, game: RoundState, dealer: int) -> None:
        _make_next_draw(game, dealer, self.count)


class DrawThatMayBeABluff(NextPlayerDraws):
    """The next player may challenge before drawing, as for a Wild Draw Four."""

    can_be_first_card = False
    may_be_a_bluff = True

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        hand = game.hands[player]
        # As the answer to another draw card it is always honest.
        if hand and not game.pending_draw and game.challenge in PENALTIES:
            bluffed = is_bluff(hand, game.color)
            game.pending_draw = PendingDraw(player, self.count, game.without_backs(hand), bluffed)
        else:
            super().apply(game, player, chosen)


class ReverseAndDraw(NextPlayerDraws):
    """Play reverses, and the next player draws. Between two, that is the card's own player."""

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        TurnAround().apply(game, player, chosen)
        if len(game.hands) == 2 and game.hands[player]:
            game.order.advance()
        super().apply(game, player, chosen)


class DrawUntilTheColor(Effect):
    """The next player draws until the named colour comes. It may be a bluff, and never stacks."""

    can_be_first_card = False
    may_be_a_bluff = uses_the_color = True

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        hand, color = game.hands[player], game.named_color
        if hand and game.challenge in PENALTIES:
            bluffed = is_bluff(hand, game.color)
            game.pending_draw = PendingDraw(player, 0, game.without_backs(hand), bluffed, color)
        elif hand and game.stacking is not Stacking.OFF:
            game.pending_draw = PendingDraw(player, 0, until=color)
        else:
            _make_next_draw(game, player, 0, until=color)


class Roulette(Effect):
    """The next player names the colour, and draws face up until it comes."""

    leaves_the_color_open = True

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        if game.hands[player]:
            game.after_color = self.after_color

    def after_color(self, game: RoundState, namer: int, color: Color) -> None:
        drawing.give(game, namer, 0, until=color, face_up=True)
        if namer in game.hands:
            game.emit(events.LostTurn(namer))


def _make_next_draw(game: RoundState, player: int, count: int, until: Color | None = None) -> None:
    victim = game.order.advance()
    drawing.give(game, victim, count, until)
    _lose_the_turn(game, player, victim)


def _lose_the_turn(game: RoundState, player: int, victim: int) -> None:
    if game.hands[player] and victim in game.hands:
        game.emit(events.LostTurn(victim))


class NextDrawsKeepingTurn(Draws):
    """The next player draws, and still takes their turn."""

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        drawing.give(game, game.order.next, self.count)


class OthersDraw(Draws):
    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        for seat in game.order.starting_at(player)[1:]:
            drawing.give(game, seat, self.count)


class ChosenDraws(Draws):
    chooses_a_player = chooses_even_as_last_card = True

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        drawing.give(game, chosen, self.count)


# The launcher.


class NextPresses(Effect):
    count: int | None  # None is until it fires.

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        victim = game.order.advance()
        drawing.press(game, victim, self.count)
        _lose_the_turn(game, player, victim)


class OthersPress(Effect):
    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        for seat in game.order.starting_at(player)[1:]:
            drawing.press(game, seat, 1)


# Whole hands.


class DiscardAll(Effect):
    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        hand, color = game.hands[player], game.top.color
        if discarded := [card for card in hand if card.color is color]:
            hand[:] = [card for card in hand if card.color is not color]
            game.piles.discards[-1:-1] = discarded
            game.emit(events.DiscardedAll(player, game.without_backs(discarded), len(hand)))


class Flip(Effect):
    """All the cards turn over. If a wild comes up on the discards, the player names the colour."""

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        game.turn_over()
        if game.top.is_wild and game.hands[player]:
            game.after_color = self.after_color
            game.order.make_next(player)

    def apply_as_first_card(self, game: RoundState, dealer: int) -> None:
        game.turn_over()


class ShuffleHands(Effect):
    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        if game.shuffle_wins and not game.hands[player]:
            return
        seats = left_of(player, game.hands)
        cards = game.shuffled([card for seat in seats for card in game.hands[seat]])
        game.emit(events.HandsShuffled())
        for place, seat in enumerate(seats):
            game.replace_hand(seat, cards[place :: len(seats)])

    def wins_as_last_card(self, game: RoundState) -> bool:
        # Its player is dealt to last, so no card reaches them if the others hold one each.
        return game.shuffle_wins or all(len(hand) == 1 for hand in game.hands.values())


class SwapHands(Effect):
    chooses_a_player = True

    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        if given := game.hands[player]:
            game.emit(events.HandsSwapped(player, chosen))
            game.replace_hand(player, game.hands[chosen])
            game.replace_hand(chosen, given)


class TradeHands(SwapHands):
    can_be_last_card = False


class PassHands(Effect):
    def apply(self, game: RoundState, player: int, chosen: int) -> None:
        if game.hands[player]:
            seats = game.order.starting_at(player)
            hands = [game.hands[seat] for seat in seats]
            game.emit(events.HandsPassed(tuple(seats)))
            for seat, hand in zip([*seats[1:], player], hands, strict=True):
                game.replace_hand(seat, hand)
