"""One round: what each accepted move does."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from uno_access.engine import events, referee
from uno_access.engine.cards import Card, Color, front, fronts, turned_over
from uno_access.engine.challenge import PENALTIES, Threat
from uno_access.engine.chance import Chance
from uno_access.engine.effects import Effect
from uno_access.engine.launcher import Launcher
from uno_access.engine.moves import CallUno, Catch, Challenge, Draw, Move, NameColor, Pass, Play
from uno_access.engine.options import ChallengeRule, UnoRule
from uno_access.engine.order import Order, Step
from uno_access.engine.piles import Piles
from uno_access.engine.position import Position
from uno_access.engine.refusals import RefusedError
from uno_access.engine.rules import Rules

MOST_TURNS = 1000

_NOBODY: frozenset[int] = frozenset()
_NO_CARDS: frozenset[Card] = frozenset()
_NO_LIMIT = 10**6
# Looking a member up on its enum takes as long as a call, and these are wanted at every move.
_PLAY, _DRAWN, _ANSWER, _COLOR = Step.PLAY, Step.DRAWN, Step.ANSWER, Step.COLOR


class Round:
    # Without slots, Python is slower at every attribute once an object has more than 30.
    __slots__ = (
        "_is_two_sided", "_mercy", "_new_hands", "_news", "_stuck", "_turns_owed", "_turns_played",
        "bars_bluffs", "called", "chance", "color", "color_for", "colors", "drawn", "exposed",
        "faces", "fits", "foretold", "hands", "has_drawn", "knocked_out", "launcher", "matching",
        "named", "opening", "order", "over", "piles", "rules", "shuffles", "side", "step", "threat",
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
        self.watched = watched  # If not, the commonest events are left out, to save time.
        self.chance = chance
        self.opening = position
        self.shuffles: list[tuple[Card, ...]] = []  # How each fell.
        self.foretold: list[tuple[Card, ...]] = []  # How the next must fall, in a replay.
        self.hands = {seat: list(hand) for seat, hand in sorted(position.hands.items())}
        self.piles = Piles(position.pile, position.discards)
        self.order = Order(self.hands, position.turn, position.direction)
        edition = rules.edition
        # Every move asks these, and they are slow to reach through the rules.
        self.bars_bluffs = rules.challenge is ChallengeRule.ENFORCED
        self._mercy, self._is_two_sided = edition.mercy, edition.other_side is not None
        self.launcher = Launcher(position.launcher, chance) if edition.has_a_launcher else None
        self.side = position.side
        self.colors = edition.sides[self.side].colors
        # The cards as they may be told to anyone.
        self.faces: Callable[[Iterable[Card]], tuple[Card, ...]] = (
            fronts if self._is_two_sided else tuple
        )
        self.named: Color | None = None  # With the card whose effects are under way.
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
        self._stuck = _NOBODY  # Who has drawn nothing and passed since a card last moved.
        self._new_hands: list[int] = []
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
        """A move that is known to be legal."""
        _MOVES[type(move)](self, seat, move)

    def take_news(self) -> list[events.Event]:
        news, self._news = self._news, []
        return news

    # What effects can do.

    def tell(self, event: events.Event) -> None:
        self._news.append(event)

    def give(
        self, seat: int, count: int, until: Color | None = None, face_up: bool = False
    ) -> None:
        """Make `seat` draw until that colour comes and then `count` cards, or all there are."""
        if not (until or self._mercy):
            self._receive(seat, self._take(count), face_up)
            return
        cards = self._take_until(seat, lambda card: card.color is until) if until else []
        cards += self._take(min(count, self._room_for(seat) - len(cards)))
        self._receive(seat, cards, face_up)

    def press(self, seat: int, times: int | None) -> None:
        """None is until the launcher fires."""
        assert self.launcher
        cards: list[Card] = []
        presses = 0
        while presses < (times or 1) or not (times or cards or not self.piles.has_more):
            cards += self._take(self.launcher.press())
            presses += 1
        self.tell(events.Pressed(seat, presses, len(cards)))
        self._receive(seat, cards)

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
        self._new_hands.append(seat)
        if cards:
            self.tell(events.Dealt(seat, self.faces(cards)))

    # The moves.

    def _play(self, seat: int, play: Play) -> None:
        card, hand, order = play.card, self.hands[seat], self.order
        # Twins may differ on their backs: the one just drawn goes, or else the one held longest.
        is_the_drawn_one = self._is_two_sided and self.has_drawn
        self.piles.discards.append(hand.pop(-1 if is_the_drawn_one else hand.index(card)))
        self.top, self.named = card, play.color
        self.exposed = self._stuck = _NOBODY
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
        if self._new_hands or len(hand) == 1:
            self._look_for_last_cards(seat)
        self._end_turn()

    def _draw(self, seat: int, move: Draw) -> None:
        self.exposed, self.twin = _NOBODY, None
        if self.threat:
            self._pay(seat, self.threat, 0)
            return
        if self.launcher:
            if not self.piles.has_more:
                self._stuck |= {seat}
            self.press(seat, 1)
            self._end_turn()
            return
        if self.rules.draw_until_playable:
            cards = self._take_until(seat, lambda card: self._would_fit(seat, card))
        else:
            cards = [pile.popleft()] if (pile := self.piles.pile) else self._take(1)
        self._receive(seat, cards)
        if seat not in self.hands:
            self._end_turn()
            return
        self.has_drawn, self.drawn = True, self.faces(cards)[-1] if cards else None
        self._await(_DRAWN)

    def _pass(self, seat: int, move: Pass) -> None:
        if self.watched:
            self.tell(events.Passed(seat))
        if self.drawn is None:
            self._stuck |= {seat}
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
            self.give(threat.player, threat.count + penalties.bluffer_cards, threat.until)
            self._turns_owed += [threat.player] * penalties.bluffer_turns
            self._miss_turns()
            self._await(_PLAY)
        else:
            self._pay(seat, threat, penalties.challenger_cards)

    def _pay(self, seat: int, threat: Threat, more: int) -> None:
        self.threat = None
        self.give(seat, threat.count + more, threat.until)
        if self.watched and seat in self.hands:
            self.tell(events.LostTurn(seat))
        self._end_turn()

    # Cards from the pile.

    def _take(self, count: int) -> list[Card]:
        cards = self.piles.take(count)
        if len(cards) < count and self.piles.renew(self.shuffled):
            self.tell(events.PileRenewed())
            cards += self.piles.take(count - len(cards))
        return cards

    def _take_until(self, seat: int, is_wanted: Callable[[Card], bool]) -> list[Card]:
        cards: list[Card] = []
        while len(cards) < self._room_for(seat) and (more := self._take(1)):
            cards += more
            if is_wanted(more[0]):
                break
        return cards

    def _room_for(self, seat: int) -> int:
        """Whoever reaches the mercy limit stops drawing."""
        return self._mercy.cards - len(self.hands[seat]) if self._mercy else _NO_LIMIT

    def _would_fit(self, seat: int, card: Card) -> bool:
        return card in referee.fitting_cards(self, [*self.hands[seat], card], on_turn=False)

    def _receive(self, seat: int, cards: list[Card], face_up: bool = False) -> None:
        hand = self.hands[seat]
        hand += cards
        if self.watched:
            self.tell(events.Drew(seat, len(cards), len(hand)))
            if cards:
                self.tell(events.Received(seat, self.faces(cards)))
            if cards and face_up:
                self.tell(events.Revealed(seat, self.faces(cards)))
        if cards:
            self._stuck = _NOBODY
            if self.called:
                self.called -= {seat}
            if self._mercy and len(hand) >= self._mercy.cards:
                self._knock_out(seat)

    def _knock_out(self, seat: int) -> None:
        self.piles.set_aside += self.hands.pop(seat)
        self.order.remove(seat)
        self.knocked_out |= {seat}
        self.tell(events.KnockedOut(seat))

    # UNO.

    def _call_uno(self, seat: int, move: CallUno) -> None:
        self.called |= {seat}
        self.exposed -= {seat}
        if self.watched:
            self.tell(events.CalledUno(seat))

    def _catch(self, catcher: int, move: Catch) -> None:
        for seat in self.order.starting_at(catcher)[1:]:
            if seat in self.exposed:
                self.exposed -= {seat}
                self.tell(events.Caught(seat, catcher))
                if self.rules.uno_penalty:
                    (self.press if self.launcher else self.give)(seat, self.rules.uno_penalty)
        if len(self.hands) == 1 or self.order.current not in self.hands:
            self.threat = None
            self._end_turn()
        else:
            self.fits = referee.fitting_cards(self, self.hands[self.order.current], True)

    def _look_for_last_cards(self, player: int) -> None:
        changed, self._new_hands = {player, *self._new_hands}, []
        for seat in self.order.starting_at(player):
            if seat not in changed or len(self.hands[seat]) != 1:
                continue
            if seat not in self.called and self.rules.uno is UnoRule.AUTO:
                self._call_uno(seat, CallUno())
            elif seat in self.called or not self.rules.can_be_caught:
                self.tell(events.DownToOne(seat, False))
            else:
                self.exposed |= {seat}
                if self.watched:
                    self.tell(events.DownToOne(seat, True))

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
        self._turns_played += not self.color_for  # Naming it will end a turn.
        if self.knocked_out and len(self.hands) == 1:
            self.order.current = winner = next(iter(self.hands))
            self._end(winner)
            return
        if self._turns_played >= MOST_TURNS or (self._stuck and self._stuck == {*self.hands}):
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
