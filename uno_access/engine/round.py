"""A `Round` makes each move, and passes the turn on.

`referee` says which moves are allowed. `effects` and `drawing` do their parts of a move.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from uno_access.engine import drawing, events
from uno_access.engine.cards import Card, Color, front, fronts
from uno_access.engine.challenge import PENALTIES, PendingDraw, is_bluff
from uno_access.engine.chance import Chance
from uno_access.engine.launcher import Launcher
from uno_access.engine.moves import CallUno, Catch, Challenge, Draw, Move, NameColor, Pass, Play
from uno_access.engine.options import ChallengeRule, Stacking, UnoRule
from uno_access.engine.order import Order, Step
from uno_access.engine.piles import Piles
from uno_access.engine.position import Position
from uno_access.engine.rules import Rules
from uno_access.engine.state import NOBODY, RoundState

MOST_TURNS = 1000  # After so many, the round ends with no winner.

_NO_CARDS: frozenset[Card] = frozenset()
# Looking a member up on its enum takes as long as a call, and these are wanted at every move.
_PLAY, _DRAWN, _ANSWER, _COLOR = Step.PLAY, Step.DRAWN, Step.ANSWER, Step.COLOR


class Round(RoundState):
    __slots__ = (
        "_is_two_sided", "_turns_owed", "_turns_played", "colors", "drawn", "exposed", "fits",
        "forbids_bluffs", "has_drawn", "matching", "opening", "over", "rules", "step", "twin",
        "winner",
    )  # fmt: skip

    matching: frozenset[Card]  # What matches that colour or the top card's face.
    fits: frozenset[Card]  # What the player whose turn it is can play.
    twin: Card | None  # The card that may jump in now.

    def __init__(
        self, rules: Rules, position: Position, chance: Chance, has_observers: bool = True
    ) -> None:
        hands = {seat: list(hand) for seat, hand in sorted(position.hands.items())}
        piles, edition = Piles(position.pile, position.discards), rules.edition
        order = Order(hands, position.turn, position.direction)
        super().__init__(hands, piles, order, chance, has_observers)
        self.rules, self.opening, self.side = rules, position, position.side
        self.stacking, self.challenge = rules.stacking, rules.challenge
        self.shuffle_wins = rules.shuffle_wins
        self.mercy_limit = edition.mercy.cards if edition.mercy else None
        self.launcher = Launcher(position.launcher, chance) if edition.has_a_launcher else None
        # Every move asks these, and they are slow to reach through the rules.
        self.forbids_bluffs = rules.challenge is ChallengeRule.ENFORCED
        self._is_two_sided = edition.other_side is not None
        self.colors = edition.sides[self.side].colors
        self.without_backs = fronts if self._is_two_sided else tuple
        self.step = _PLAY
        self.has_drawn = False
        self.drawn: Card | None = None
        self.exposed = NOBODY  # Who is down to one card without calling UNO, and can be caught.
        self.over = False
        self.winner: int | None = None
        self._turns_played = 0
        self._turns_owed: list[int] = []  # A seat for each turn that it is to miss.

        for seat, hand in self.hands.items() if has_observers else ():
            self.emit(events.Dealt(seat, self.without_backs(hand)))
        if position.discards:
            self.top = front(position.discards[-1])
            self._set_color(position.color)
            self.emit(events.Turned(self.top, self.color))
            self._begin_step(_PLAY)
        else:
            self._turn_first_card()

    def make(self, seat: int, move: Move) -> None:
        """Make a move that is known to be legal."""
        _MOVES[type(move)](self, seat, move)

    def fitting_cards(self, hand: Sequence[Card], on_turn: bool) -> frozenset[Card]:
        """Return the cards that can be played now, or out of turn would fit on an ordinary one."""
        if self.over:
            return _NO_CARDS
        if on_turn and self.pending_draw:
            return frozenset(filter(self._stacks, hand))
        fits = self.matching.intersection((self.drawn,) if on_turn and self.has_drawn else hand)
        if self.forbids_bluffs and is_bluff(hand, self.color):
            return fits - self.rules.edition.bluffing_cards
        return fits - self.rules.edition.never_last if len(hand) == 1 else fits

    def turn_over(self) -> None:
        super().turn_over()
        self.colors = self.rules.edition.sides[self.side].colors

    def _stacks(self, card: Card) -> bool:
        stacking, worth = self.stacking, self.rules.edition.stacking_cards
        if stacking is Stacking.OFF or card not in worth or self.top not in worth:
            return False
        if stacking is Stacking.RISING:
            return worth[card] >= worth[self.top]
        return card.face is self.top.face or (stacking is Stacking.ANY and card in self.matching)

    # The moves.

    def _play(self, seat: int, play: Play) -> None:
        card, hand, order = play.card, self.hands[seat], self.order
        # Twins may differ on their backs: the one just drawn goes, or else the one held longest.
        is_the_drawn_one = self._is_two_sided and self.has_drawn
        self.piles.discards.append(hand.pop(-1 if is_the_drawn_one else hand.index(card)))
        self.top, self.named_color = card, play.color
        self.exposed = self.stuck = NOBODY
        if self.has_observers:
            self.emit(events.Played(seat, card, play.color, len(hand), seat != order.current))
        order.current = seat
        # The colour changes after the effects, because a bluff is judged by the old one.
        for effect in self.rules.effects[card.face]:
            effect.apply(self, seat, order.next if play.chosen is None else play.chosen)
        self._set_color(play.color or self.top.color)
        if not self.hands[seat]:
            self._end(winner=seat)
            return
        if self.new_hands or len(hand) == 1:
            self._look_for_last_cards(seat)
        self._end_turn()

    def _draw(self, seat: int, move: Draw) -> None:
        self.exposed, self.twin = NOBODY, None
        if self.pending_draw:
            self._take_pending_draw(seat, self.pending_draw, 0)
            return
        if self.launcher:
            if not self.piles.has_more:
                self.stuck |= {seat}
            drawing.press(self, seat, 1)
            self._end_turn()
            return
        if self.rules.draw_until_playable:
            cards = drawing.take_until(self, seat, partial(self._would_fit, seat))
        else:
            cards = [pile.popleft()] if (pile := self.piles.pile) else drawing.take(self, 1)
        drawing.receive(self, seat, cards)
        if seat not in self.hands:  # By the mercy rule.
            self._end_turn()
            return
        self.has_drawn, self.drawn = True, self.without_backs(cards)[-1] if cards else None
        self._begin_step(_DRAWN)

    def _would_fit(self, seat: int, card: Card) -> bool:
        return card in self.fitting_cards([*self.hands[seat], card], on_turn=False)

    def _pass(self, seat: int, move: Pass) -> None:
        if self.has_observers:
            self.emit(events.Passed(seat))
        if self.drawn is None:
            self.stuck |= {seat}
        self._end_turn()

    def _name_color(self, seat: int, move: NameColor) -> None:
        after_color, self.after_color, self.exposed = self.after_color, None, NOBODY
        self._set_color(move.color)
        self.emit(events.NamedColor(seat, move.color))
        if after_color:
            after_color(self, seat, move.color)
            self._end_turn()
        else:
            self._begin_step(_PLAY)

    def _challenge(self, seat: int, move: Challenge) -> None:
        pending, penalties = self.pending_draw, PENALTIES[self.challenge]
        assert pending
        self.exposed = NOBODY
        self.emit(events.Challenged(seat, pending.player, pending.bluffed))
        self.emit(events.Shown(seat, pending.player, pending.hand))
        if pending.bluffed:
            self.pending_draw = None
            count = pending.count + penalties.bluffer_cards
            drawing.give(self, pending.player, count, pending.until)
            self._turns_owed += [pending.player] * penalties.bluffer_turns
            self._miss_turns()
            self._begin_step(_PLAY)
        else:
            self._take_pending_draw(seat, pending, penalties.challenger_cards)

    def _take_pending_draw(self, seat: int, pending: PendingDraw, more: int) -> None:
        """Take the draw that was waiting, and `more` cards besides, and lose the turn."""
        self.pending_draw = None
        drawing.give(self, seat, pending.count + more, pending.until)
        if self.has_observers and seat in self.hands:
            self.emit(events.LostTurn(seat))
        self._end_turn()

    # The UNO call.

    def _look_for_last_cards(self, player: int) -> None:
        """Call UNO for, or expose, whoever a play has left with one card."""
        changed, self.new_hands = {player, *self.new_hands}, []
        for seat in self.order.starting_at(player):
            if seat not in changed or len(self.hands[seat]) != 1:
                continue
            if seat not in self.called and self.rules.uno is UnoRule.AUTO:
                self._call_uno(seat, CallUno())
            elif seat in self.called or not self.rules.can_be_caught:
                self.emit(events.DownToOne(seat, exposed=False))
            else:
                self.exposed |= {seat}
                if self.has_observers:
                    self.emit(events.DownToOne(seat, exposed=True))

    def _call_uno(self, seat: int, move: CallUno) -> None:
        self.called |= {seat}
        self.exposed -= {seat}
        if self.has_observers:
            self.emit(events.CalledUno(seat))

    def _catch(self, catcher: int, move: Catch) -> None:
        """Penalise everyone else who is exposed."""
        penalise = drawing.press if self.launcher else drawing.give
        for seat in self.order.starting_at(catcher)[1:]:
            if seat in self.exposed:
                self.exposed -= {seat}
                self.emit(events.Caught(seat, catcher))
                if self.rules.uno_penalty:
                    penalise(self, seat, self.rules.uno_penalty)
        if len(self.hands) == 1 or self.order.current not in self.hands:  # By the mercy rule.
            self.pending_draw = None
            self._end_turn()
        else:
            self.fits = self.fitting_cards(self.hands[self.order.current], on_turn=True)

    # From turn to turn.

    def _turn_first_card(self) -> None:
        pile = self.piles.pile
        while not self.rules.edition.can_be_first(pile[0]):
            self.emit(events.Buried(front(pile[0])))
            pile.rotate(-1)
        self.piles.discards.append(pile[0])
        self.top = card = front(pile.popleft())
        self.emit(events.Turned(card, card.color))
        self.order.current = self.opening.dealer
        for effect in self.rules.edition.effects_as_first(card):  # House rules add none.
            effect.apply_as_first_card(self, self.opening.dealer)
        self._set_color(self.top.color)
        self.order.advance()
        self._begin_step(_PLAY if self.matching else _COLOR)

    def _set_color(self, color: Color | None) -> None:
        """Set the current colour, and work out what matches it and the top card."""
        top, rules = self.top, self.rules
        self.color = color
        # Nothing fits while a colour is still to be named.
        self.matching = (
            rules.edition.matching[color, top.face] if color or not self.colors else _NO_CARDS
        )
        self.twin = top if rules.jump_in and top.color else None

    def _end_turn(self) -> None:
        self.has_drawn = False
        self.drawn = None
        if not self.after_color:  # Otherwise the turn is counted when the colour is named.
            self._turns_played += 1
        if self.knocked_out and len(self.hands) == 1:
            self.order.current = winner = next(iter(self.hands))
            self._end(winner)
            return
        if self._turns_played >= MOST_TURNS or (self.stuck and self.stuck == {*self.hands}):
            self._end(winner=None)
            return
        self.order.advance()
        if self.after_color:
            self._begin_step(_COLOR)
            return
        if self._turns_owed and not self.pending_draw:
            self._miss_turns()
        self._begin_step(_ANSWER if self.pending_draw else _PLAY)

    def _miss_turns(self) -> None:
        while self.order.current in self._turns_owed:
            self._turns_owed.remove(self.order.current)
            self.emit(events.MissedTurn(self.order.current))
            self.order.advance()

    def _begin_step(self, step: Step) -> None:
        self.step, seat = step, self.order.current
        self.fits = self.fitting_cards(self.hands[seat], True)
        if self.has_observers:
            self.emit(events.Awaited(seat, step))

    def _end(self, winner: int | None) -> None:
        self.over, self.winner = True, winner
        self.drawn = self.pending_draw = self.twin = None
        self.exposed, self.fits = NOBODY, frozenset()


_MOVES: dict[type[Move], Callable[[Round, int, Any], None]] = {
    Play: Round._play,
    Draw: Round._draw,
    Pass: Round._pass,
    NameColor: Round._name_color,
    Challenge: Round._challenge,
    CallUno: Round._call_uno,
    Catch: Round._catch,
}
