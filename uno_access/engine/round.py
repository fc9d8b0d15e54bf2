"""One round: what each accepted move does."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from uno_access.engine import events, referee
from uno_access.engine.cards import Card, Color
from uno_access.engine.challenge import PENALTIES, Threat
from uno_access.engine.chance import Chance
from uno_access.engine.moves import CallUno, Catch, Challenge, Draw, Move, NameColor, Pass, Play
from uno_access.engine.options import UnoRule
from uno_access.engine.order import Order, Step
from uno_access.engine.piles import Piles
from uno_access.engine.position import Position
from uno_access.engine.refusals import RefusedError
from uno_access.engine.rules import Rules

MOST_TURNS = 1000

_NOBODY: frozenset[int] = frozenset()
# Looking a member up on its enum takes as long as a call, and these are wanted at every move.
_PLAY, _DRAWN, _ANSWER = Step.PLAY, Step.DRAWN, Step.ANSWER


class Round:
    top: Card
    color: Color | None
    matching: frozenset[Card]  # What matches that colour or the top card's face.
    fits: frozenset[Card]  # What the player whose turn it is can play.
    twin: Card | None  # The card that may jump in now.

    def __init__(
        self, rules: Rules, position: Position, chance: Chance, watched: bool = True
    ) -> None:
        self.rules = rules
        self.watched = watched  # If not, the commonest events are left out, to save time.
        self.chance = chance
        self.opening = position
        self.shuffles: list[tuple[Card, ...]] = []  # How each fell.
        self.foretold: list[tuple[Card, ...]] = []  # How the next must fall, in a replay.
        self.hands = {seat: list(hand) for seat, hand in sorted(position.hands.items())}
        self.piles = Piles(position.pile, position.discards)
        self.order = Order(self.hands, position.turn, position.direction)
        self.step = _PLAY
        self.has_drawn = False
        self.drawn: Card | None = None
        self.threat: Threat | None = None
        self.called = self.exposed = _NOBODY
        self.over = False
        self.winner: int | None = None
        self._turns_played = 0
        self._turns_owed: list[int] = []  # A seat for each turn that it is to miss.
        self._stuck = _NOBODY  # Who has drawn nothing and passed since a card last moved.
        self._new_hands: list[int] = []
        self._news: list[events.Event] = []
        for seat, hand in self.hands.items() if watched else ():
            self.tell(events.Dealt(seat, tuple(hand)))
        if position.discards:
            self.top = position.discards[-1]
            self._open_the_top(position.color)
            self.tell(events.Turned(self.top, self.color))
            self._await(_PLAY)
        else:
            self._turn_first_card()

    def move(self, seat: int, move: Move) -> None:
        if refusal := referee.refusal(self, seat, move):
            raise RefusedError(refusal)
        self.make(seat, move)

    def make(self, seat: int, move: Move) -> None:
        """A move that is known to be legal."""
        _MOVES[type(move)](self, seat, move)

    def take_news(self) -> list[events.Event]:
        news, self._news = self._news, []
        return news

    # What effects can do.

    def tell(self, event: events.Event) -> None:
        self._news.append(event)

    def give(self, seat: int, count: int) -> None:
        """Make `seat` draw `count` cards, or as many as there are."""
        self._receive(seat, self._take(count))

    def shuffled(self, cards: list[Card]) -> list[Card]:
        if self.foretold and Counter(self.foretold[0]) == Counter(cards):
            cards = list(self.foretold.pop(0))
        else:
            cards = self.chance.shuffled(cards)
        self.shuffles.append(tuple(cards))
        return cards

    def replace_hand(self, seat: int, cards: list[Card]) -> None:
        self.hands[seat] = cards
        self.called -= {seat}
        self._new_hands.append(seat)
        if cards:
            self.tell(events.Dealt(seat, tuple(cards)))

    # The moves.

    def _play(self, seat: int, play: Play) -> None:
        card, hand, order = play.card, self.hands[seat], self.order
        hand.remove(card)
        self.piles.discards.append(card)
        self.top = card
        self.exposed = self._stuck = _NOBODY
        if self.watched:
            self.tell(events.Played(seat, card, play.color, len(hand), seat != order.current))
        order.current = seat
        # The colour changes after the effects, because a bluff is judged by the old one.
        for effect in self.rules.effects[card.face]:
            effect.apply(self, seat, order.next if play.chosen is None else play.chosen)
        self._open_the_top(play.color or card.color)
        if not self.hands[seat]:
            self._end(winner=seat)
            return
        if self._new_hands or len(hand) == 1:
            self._look_for_last_cards(seat)
        self._end_turn()

    def _draw(self, seat: int, move: Draw) -> None:
        self.exposed, self.twin = _NOBODY, None
        if self.threat:
            self._pay(seat, self.threat.count)
            return
        pile = self.piles.pile
        cards = more = [pile.popleft()] if pile else self._take(1)
        while self.rules.draw_until_playable and more and not self._would_fit(seat, more[0]):
            cards = cards + (more := self._take(1))
        self._receive(seat, cards)
        self.has_drawn, self.drawn = True, cards[-1] if cards else None
        self._await(_DRAWN)

    def _pass(self, seat: int, move: Pass) -> None:
        if self.watched:
            self.tell(events.Passed(seat))
        if self.drawn is None:
            self._stuck |= {seat}
        self._end_turn()

    def _name_color(self, seat: int, move: NameColor) -> None:
        self._open_the_top(move.color)
        self.tell(events.NamedColor(seat, move.color))
        self._await(_PLAY)

    def _challenge(self, seat: int, move: Challenge) -> None:
        threat, penalties = self.threat, PENALTIES[self.rules.challenge]
        assert threat
        self.exposed = _NOBODY
        self.tell(events.Challenged(seat, threat.player, threat.bluffed))
        self.tell(events.Shown(seat, threat.player, threat.hand))
        if threat.bluffed:
            self.threat = None
            self.give(threat.player, threat.count + penalties.bluffer_cards)
            self._turns_owed += [threat.player] * penalties.bluffer_turns
            self._miss_turns()
            self._await(_PLAY)
        else:
            self._pay(seat, threat.count + penalties.challenger_cards)

    def _pay(self, seat: int, count: int) -> None:
        self.threat = None
        self.give(seat, count)
        self.tell(events.LostTurn(seat))
        self._end_turn()

    # Cards from the pile.

    def _take(self, count: int) -> list[Card]:
        cards = self.piles.take(count)
        if len(cards) < count and self.piles.renew(self.shuffled):
            self.tell(events.PileRenewed())
            cards += self.piles.take(count - len(cards))
        return cards

    def _would_fit(self, seat: int, card: Card) -> bool:
        return card in referee.fitting_cards(self, [*self.hands[seat], card], on_turn=False)

    def _receive(self, seat: int, cards: list[Card]) -> None:
        hand = self.hands[seat]
        hand += cards
        if self.watched:
            self.tell(events.Drew(seat, len(cards), len(hand)))
            if cards:
                self.tell(events.Received(seat, tuple(cards)))
        if cards:
            self._stuck = _NOBODY
            if self.called:
                self.called -= {seat}

    # UNO.

    def _call_uno(self, seat: int, move: CallUno) -> None:
        self.called |= {seat}
        self.exposed -= {seat}
        self.tell(events.CalledUno(seat))

    def _catch(self, catcher: int, move: Catch) -> None:
        for seat in self.order.starting_at(catcher)[1:]:
            if seat in self.exposed:
                self.exposed -= {seat}
                self.tell(events.Caught(seat, catcher))
                if self.rules.uno_penalty:
                    self.give(seat, self.rules.uno_penalty)
        self.fits = referee.fitting_cards(self, self.hands[self.order.current], True)

    def _look_for_last_cards(self, player: int) -> None:
        changed, self._new_hands = {player, *self._new_hands}, []
        for seat in self.order.starting_at(player):
            if seat not in changed or len(self.hands[seat]) != 1:
                continue
            if seat in self.called:
                self.tell(events.DownToOne(seat, False))
            elif self.rules.uno is UnoRule.AUTO:
                self._call_uno(seat, CallUno())
            else:
                self.exposed |= {seat}
                self.tell(events.DownToOne(seat, True))

    # From turn to turn.

    def _turn_first_card(self) -> None:
        pile = self.piles.pile
        while not self.rules.edition.can_be_first(pile[0]):
            self.tell(events.Buried(pile[0]))
            pile.rotate(-1)
        card = pile.popleft()
        self.piles.discards.append(card)
        self.top = card
        self._open_the_top(card.color)
        self.tell(events.Turned(card, card.color))
        self.order.current = self.opening.dealer
        for effect in self.rules.edition.effects.get(card.face, ()):  # House rules add none.
            effect.apply_as_first_card(self, self.opening.dealer)
        self.order.advance()
        self._await(Step.COLOR if card.is_wild else _PLAY)

    def _open_the_top(self, color: Color | None) -> None:
        """From now on, cards are played on this top card and `color`."""
        top, rules = self.top, self.rules
        self.color = color
        self.matching = rules.edition.matching[color, top.face]
        self.twin = top if rules.jump_in and top.color else None

    def _end_turn(self) -> None:
        self.has_drawn = False
        self.drawn = None
        self._turns_played += 1
        if self._turns_played >= MOST_TURNS or (self._stuck and self._stuck == {*self.hands}):
            self._end(winner=None)
            return
        self.order.advance()
        if self._turns_owed and not self.threat:
            self._miss_turns()
        self._await(_ANSWER if self.threat else _PLAY)

    def _miss_turns(self) -> None:
        while self.order.current in self._turns_owed:
            self._turns_owed.remove(self.order.current)
            self.tell(events.MissedTurn(self.order.current))
            self.order.advance()

    def _await(self, step: Step) -> None:
        self.step, seat = step, self.order.current
        self.fits = referee.fitting_cards(self, self.hands[seat], True)
        if self.watched:
            self.tell(events.Awaited(seat, step))

    def _end(self, winner: int | None) -> None:
        self.over, self.winner = True, winner
        self.drawn = self.threat = self.twin = None
        self.exposed, self.fits = _NOBODY, frozenset()


_MOVES: dict[type[Move], Callable[[Round, int, Any], None]] = {
    Play: Round._play,
    Draw: Round._draw,
    Pass: Round._pass,
    NameColor: Round._name_color,
    Challenge: Round._challenge,
    CallUno: Round._call_uno,
    Catch: Round._catch,
}
