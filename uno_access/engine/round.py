"""One round: how it stands, what each move does, and how the turn goes on.

`referee` says which moves are allowed. `effects`, `drawing` and `uno` do their parts of a move.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from uno_access.engine import drawing, events, referee, uno
from uno_access.engine.cards import Card, Color, front, fronts, turned_over
from uno_access.engine.challenge import PENALTIES, Threat
from uno_access.engine.chance import Chance
from uno_access.engine.effects import Effect
from uno_access.engine.launcher import Launcher
from uno_access.engine.moves import CallUno, Catch, Challenge, Draw, Move, NameColor, Pass, Play
from uno_access.engine.options import ChallengeRule
from uno_access.engine.order import Order, Step
from uno_access.engine.piles import Piles
from uno_access.engine.position import Position
from uno_access.engine.refusals import RefusedError
from uno_access.engine.rules import Rules

MOST_TURNS = 1000  # After so many, the round ends with no winner.

_NOBODY: frozenset[int] = frozenset()
_NO_CARDS: frozenset[Card] = frozenset()
# Looking a member up on its enum takes as long as a call, and these are wanted at every move.
_PLAY, _DRAWN, _ANSWER, _COLOR = Step.PLAY, Step.DRAWN, Step.ANSWER, Step.COLOR


class Round:
    # Without slots, Python is slower at every attribute once an object has more than 30.
    __slots__ = (
        "_is_two_sided", "_news", "_turns_owed", "_turns_played", "bars_bluffs", "called", "chance",
        "color", "color_for", "colors", "drawn", "exposed", "faces", "fits", "foretold", "hands",
        "has_drawn", "knocked_out", "launcher", "matching", "mercy", "named", "new_hands",
        "opening", "order", "over", "piles", "rules", "shuffles", "side", "step", "stuck", "threat",
        "top", "twin", "watched", "winner",
    )  # fmt: skip

    top: Card
    color: Color | None
    matching: frozenset[Card]  # What matches that colour or the top card's face.
    fits: frozenset[Card]  # What the player whose turn it is can play.
    twin: Card | None  # The card that may jump in now.

    def __init__(
        self, rules: Rules, position: Position, chance: Chance, watched: bool = True
    ) -> None:
        self.rules = rules
        self.watched = watched  # If nobody watches, the commonest events are left out, for speed.
        self.chance = chance
        self.opening = position
        self.shuffles: list[tuple[Card, ...]] = []  # How each fell, for the record.
        self.foretold: list[tuple[Card, ...]] = []  # How the next must fall, in a replay.
        self.hands = {seat: list(hand) for seat, hand in sorted(position.hands.items())}
        self.piles = Piles(position.pile, position.discards)
        self.order = Order(self.hands, position.turn, position.direction)
        edition = rules.edition
        # Every move asks these, and they are slow to reach through the rules.
        self.bars_bluffs = rules.challenge is ChallengeRule.ENFORCED
        self.mercy, self._is_two_sided = edition.mercy, edition.other_side is not None
        self.launcher = Launcher(position.launcher, chance) if edition.has_a_launcher else None
        self.side = position.side
        self.colors = edition.sides[self.side].colors
        # Gives the cards without their backs, which must not get into an event or a view.
        self.faces: Callable[[Iterable[Card]], tuple[Card, ...]] = (
            fronts if self._is_two_sided else tuple
        )
        self.named: Color | None = None  # The colour of the play whose effects are under way.
        self.color_for: Effect | None = None  # The effect that waits for a colour to be named.
        self.step = _PLAY
        self.has_drawn = False
        self.drawn: Card | None = None
        self.threat: Threat | None = None
        self.called = self.exposed = self.knocked_out = _NOBODY
        self.over = False
        self.winner: int | None = None
        self._turns_played = 0
        self._turns_owed: list[int] = []  # A seat for each turn that it is to miss.
        self.stuck = _NOBODY  # Who has drawn nothing and passed since a card last moved.
        self.new_hands: list[int] = []  # Whose hands the card in play has replaced.
        self._news: list[events.Event] = []
        for seat, hand in self.hands.items() if watched else ():
            self.tell(events.Dealt(seat, self.faces(hand)))
        if position.discards:
            self.top = front(position.discards[-1])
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
        """As `move`, without the referee: for a move that is known to be legal."""
        _MOVES[type(move)](self, seat, move)

    def take_news(self) -> list[events.Event]:
        news, self._news = self._news, []
        return news

    # What effects can do.

    def tell(self, event: events.Event) -> None:
        self._news.append(event)

    def turn_over(self) -> None:
        self.side = 1 - self.side
        self.colors = self.rules.edition.sides[self.side].colors
        self.piles.turn_over()
        self.top = front(self.piles.discards[-1])
        self.tell(events.Flipped(self.side, self.top))
        for seat, hand in self.hands.items():
            hand[:] = turned_over(hand)
            if hand and self.watched:
                self.tell(events.Dealt(seat, self.faces(hand)))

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
        self.new_hands.append(seat)
        if cards:
            self.tell(events.Dealt(seat, self.faces(cards)))

    # The moves.

    def _play(self, seat: int, play: Play) -> None:
        card, hand, order = play.card, self.hands[seat], self.order
        # Twins may differ on their backs: the one just drawn goes, or else the one held longest.
        is_the_drawn_one = self._is_two_sided and self.has_drawn
        self.piles.discards.append(hand.pop(-1 if is_the_drawn_one else hand.index(card)))
        self.top, self.named = card, play.color
        self.exposed = self.stuck = _NOBODY
        if self.watched:
            self.tell(events.Played(seat, card, play.color, len(hand), seat != order.current))
        order.current = seat
        # The colour changes after the effects, because a bluff is judged by the old one.
        for effect in self.rules.effects[card.face]:
            effect.apply(self, seat, order.next if play.chosen is None else play.chosen)
        self._open_the_top(play.color or self.top.color)
        if not self.hands[seat]:
            self._end(winner=seat)
            return
        if self.new_hands or len(hand) == 1:
            uno.look_for_last_cards(self, seat)
        self._end_turn()

    def _draw(self, seat: int, move: Draw) -> None:
        self.exposed, self.twin = _NOBODY, None
        if self.threat:
            self._pay(seat, self.threat, 0)
            return
        if self.launcher:
            if not self.piles.has_more:
                self.stuck |= {seat}
            drawing.press(self, seat, 1)
            self._end_turn()
            return
        cards = drawing.draw(self, seat)
        if seat not in self.hands:  # By the mercy rule.
            self._end_turn()
            return
        self.has_drawn, self.drawn = True, self.faces(cards)[-1] if cards else None
        self._await(_DRAWN)

    def _pass(self, seat: int, move: Pass) -> None:
        if self.watched:
            self.tell(events.Passed(seat))
        if self.drawn is None:
            self.stuck |= {seat}
        self._end_turn()

    def _name_color(self, seat: int, move: NameColor) -> None:
        effect, self.color_for, self.exposed = self.color_for, None, _NOBODY
        self._open_the_top(move.color)
        self.tell(events.NamedColor(seat, move.color))
        if effect:
            effect.follow_the_color(self, seat, move.color)
            self._end_turn()
        else:
            self._await(_PLAY)

    def _challenge(self, seat: int, move: Challenge) -> None:
        threat, penalties = self.threat, PENALTIES[self.rules.challenge]
        assert threat
        self.exposed = _NOBODY
        self.tell(events.Challenged(seat, threat.player, threat.bluffed))
        self.tell(events.Shown(seat, threat.player, threat.hand))
        if threat.bluffed:
            self.threat = None
            drawing.give(self, threat.player, threat.count + penalties.bluffer_cards, threat.until)
            self._turns_owed += [threat.player] * penalties.bluffer_turns
            self._miss_turns()
            self._await(_PLAY)
        else:
            self._pay(seat, threat, penalties.challenger_cards)

    def _pay(self, seat: int, threat: Threat, more: int) -> None:
        """Take the draw that was waiting, and `more` cards besides, and lose the turn."""
        self.threat = None
        drawing.give(self, seat, threat.count + more, threat.until)
        if self.watched and seat in self.hands:
            self.tell(events.LostTurn(seat))
        self._end_turn()

    def _call_uno(self, seat: int, move: CallUno) -> None:
        uno.call(self, seat)

    def _catch(self, seat: int, move: Catch) -> None:
        uno.catch(self, seat)
        if len(self.hands) == 1 or self.order.current not in self.hands:  # By the mercy rule.
            self.threat = None
            self._end_turn()
        else:
            self.fits = referee.fitting_cards(self, self.hands[self.order.current], on_turn=True)

    # From turn to turn.

    def _turn_first_card(self) -> None:
        pile = self.piles.pile
        while not self.rules.edition.can_be_first(pile[0]):
            self.tell(events.Buried(front(pile[0])))
            pile.rotate(-1)
        self.piles.discards.append(pile[0])
        self.top = card = front(pile.popleft())
        self.tell(events.Turned(card, card.color))
        self.order.current = self.opening.dealer
        for effect in self.rules.edition.effects_as_first(card):  # House rules add none.
            effect.apply_as_first_card(self, self.opening.dealer)
        self._open_the_top(self.top.color)
        self.order.advance()
        self._await(_PLAY if self.matching else _COLOR)

    def _open_the_top(self, color: Color | None) -> None:
        """From now on, cards are played on this top card and `color`."""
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
        if not self.color_for:  # Otherwise the turn is counted when the colour is named.
            self._turns_played += 1
        if self.knocked_out and len(self.hands) == 1:
            self.order.current = winner = next(iter(self.hands))
            self._end(winner)
            return
        if self._turns_played >= MOST_TURNS or (self.stuck and self.stuck == {*self.hands}):
            self._end(winner=None)
            return
        self.order.advance()
        if self.color_for:
            self._await(_COLOR)
            return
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
