"""One round: what each accepted move does."""

from collections import Counter

from uno_access.engine import events, referee
from uno_access.engine.cards import Card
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


class Round:
    def __init__(self, rules: Rules, position: Position, chance: Chance) -> None:
        self.rules = rules
        self.chance = chance
        self.dealer = position.dealer
        self.hands = {seat: list(hand) for seat, hand in sorted(position.hands.items())}
        self.piles = Piles(position.pile, position.discards)
        self.order = Order(self.hands, position.turn, position.direction)
        self.color = position.color
        self.step = Step.PLAY
        self.drawn: Card | None = None
        self.threat: Threat | None = None
        self.called: set[int] = set()
        self.exposed: set[int] = set()
        self.over = False
        self.winner: int | None = None
        self._turns_played = 0
        self._turns_owed: Counter[int] = Counter()
        self._stuck: set[int] = set()  # Who has drawn nothing and passed since a card last moved.
        self._changed_hands: set[int] = set()
        self._news: list[events.Event] = [
            events.Dealt(seat, tuple(hand)) for seat, hand in self.hands.items()
        ]
        if position.discards:
            self.tell(events.Turned(self.piles.top, self.color))
            self._await(Step.PLAY)
        else:
            self._turn_first_card()

    def move(self, seat: int, move: Move) -> None:
        if refusal := referee.refusal(self, seat, move):
            raise RefusedError(refusal)
        if not isinstance(move, CallUno | Catch):
            self.exposed.clear()
        match move:
            case Play():
                self._play(seat, move)
            case Draw():
                self._draw(seat)
            case Pass():
                self._pass(seat)
            case Challenge():
                self._challenge(seat)
            case NameColor(color):
                self.color = color
                self.tell(events.NamedColor(seat, color))
                self._await(Step.PLAY)
            case CallUno():
                self._call_uno(seat)
            case Catch():
                self._catch(seat)

    def take_news(self) -> list[events.Event]:
        news, self._news = self._news, []
        return news

    # What effects can do.

    def tell(self, event: events.Event) -> None:
        self._news.append(event)

    def give(self, seat: int, count: int) -> list[Card]:
        """Make `seat` draw `count` cards, or as many as there are."""
        cards = self.piles.take(count)
        if len(cards) < count and self.piles.renew(self.chance):
            self.tell(events.PileRenewed())
            cards += self.piles.take(count - len(cards))
        self.hands[seat] += cards
        self.tell(events.Drew(seat, len(cards), len(self.hands[seat])))
        if cards:
            self.tell(events.Received(seat, tuple(cards)))
            self.called.discard(seat)
            self._stuck.clear()
        return cards

    def replace_hand(self, seat: int, cards: list[Card]) -> None:
        self.hands[seat] = cards
        self.called.discard(seat)
        self._changed_hands.add(seat)
        if cards:
            self.tell(events.Dealt(seat, tuple(cards)))

    # The moves.

    def _play(self, seat: int, play: Play) -> None:
        hand = self.hands[seat]
        hand.remove(play.card)
        self.piles.discards.append(play.card)
        self._stuck.clear()
        self._changed_hands = {seat}
        self.tell(events.Played(seat, play.card, play.color, len(hand)))
        # The colour changes after the effects, because a bluff is judged by the old one.
        for effect in self.rules.edition.effects_of(play.card):
            effect.apply(self, seat)
        self.color = play.color or play.card.color
        if not self.hands[seat]:
            self._end(winner=seat)
            return
        for holder in self.order.starting_at(seat):
            if holder in self._changed_hands and len(self.hands[holder]) == 1:
                self._down_to_one(holder)
        self._end_turn()

    def _draw(self, seat: int) -> None:
        if self.threat:
            self._pay(seat, self.threat.count)
        else:
            cards = self.give(seat, 1)
            self.drawn = cards[0] if cards else None
            self._await(Step.DRAWN)

    def _pass(self, seat: int) -> None:
        self.tell(events.Passed(seat))
        if self.drawn is None:
            self._stuck.add(seat)
        self._end_turn()

    def _challenge(self, seat: int) -> None:
        threat, penalties = self.threat, PENALTIES[self.rules.challenge]
        assert threat
        self.tell(events.Challenged(seat, threat.player, threat.bluffed))
        self.tell(events.Shown(seat, threat.player, threat.hand))
        if threat.bluffed:
            self.threat = None
            self.give(threat.player, threat.count + penalties.bluffer_cards)
            self._turns_owed[threat.player] += penalties.bluffer_turns
            self._begin_turn()
        else:
            self._pay(seat, threat.count + penalties.challenger_cards)

    def _pay(self, seat: int, count: int) -> None:
        self.threat = None
        self.give(seat, count)
        self.tell(events.LostTurn(seat))
        self._end_turn()

    def _call_uno(self, seat: int) -> None:
        self.called.add(seat)
        self.exposed.discard(seat)
        self.tell(events.CalledUno(seat))

    def _catch(self, catcher: int) -> None:
        for seat in self.order.starting_at(catcher)[1:]:
            if seat in self.exposed:
                self.exposed.remove(seat)
                self.tell(events.Caught(seat, catcher))
                if self.rules.uno_penalty:
                    self.give(seat, self.rules.uno_penalty)

    def _down_to_one(self, seat: int) -> None:
        if seat in self.called:
            self.tell(events.DownToOne(seat, exposed=False))
        elif self.rules.uno is UnoRule.AUTO:
            self._call_uno(seat)
        else:
            self.exposed.add(seat)
            self.tell(events.DownToOne(seat, exposed=True))

    # From turn to turn.

    def _turn_first_card(self) -> None:
        edition, pile = self.rules.edition, self.piles.pile
        while not edition.can_be_first(pile[0]):
            self.tell(events.Buried(pile[0]))
            pile.rotate(-1)
        card = pile.popleft()
        self.piles.discards.append(card)
        self.color = card.color
        self.tell(events.Turned(card, card.color))
        self.order.current = self.dealer
        for effect in edition.effects_of(card):
            effect.apply_as_first_card(self, self.dealer)
        self.order.advance()
        self._await(Step.COLOR if card.is_wild else Step.PLAY)

    def _end_turn(self) -> None:
        self.drawn = None
        self._turns_played += 1
        if len(self._stuck) == len(self.hands) or self._turns_played >= MOST_TURNS:
            self._end(winner=None)
            return
        self.order.advance()
        if self.threat:
            self._await(Step.ANSWER)
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        while self._turns_owed[self.order.current]:
            self._turns_owed[self.order.current] -= 1
            self.tell(events.MissedTurn(self.order.current))
            self.order.advance()
        self._await(Step.PLAY)

    def _await(self, step: Step) -> None:
        self.step = step
        self.tell(events.Awaited(self.order.current, step))

    def _end(self, winner: int | None) -> None:
        self.over, self.winner = True, winner
        self.drawn = self.threat = None
        self.exposed.clear()
