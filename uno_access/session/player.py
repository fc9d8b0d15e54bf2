"""A person at the table: what they are told, what they hold, and when they are ready."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

from uno_access.engine import events
from uno_access.engine.cards import Card
from uno_access.engine.moves import Move, NameColor, Pass
from uno_access.engine.order import Step
from uno_access.engine.rules import Rules
from uno_access.engine.view import View
from uno_access.narration import answers
from uno_access.narration.events import narrate, recount
from uno_access.narration.narrator import Narrator
from uno_access.narration.prompts import uno_hint, way_forward
from uno_access.narration.text import sentences
from uno_access.session.cues import cues
from uno_access.session.dialogue import Dialogue
from uno_access.session.hand import Hand
from uno_access.session.history import History
from uno_access.session.menus.card_choices import color_menu
from uno_access.session.preferences import UNTIL_A_KEY, Aloud
from uno_access.session.privacy import public_words
from uno_access.table.seat import Attention, PersonsSeat, Update, may_react

if TYPE_CHECKING:
    from uno_access.session.shared_table.client import SharedTableClient


class Dealer(Protocol):
    """The table, whether it is here or across a network."""

    def move(self, seat: int, move: Move) -> None: ...

    def deal_if_wanted(self) -> None: ...

    def tick(self, now: float) -> float | None: ...


class Player(PersonsSeat):
    view: View
    table: Dealer

    def __init__(
        self,
        dialogue: Dialogue,
        names: tuple[str, ...],
        rules: Rules,
        seat: int | None,
        has_company: bool,
    ) -> None:
        self.seat = seat  # None while they only watch.
        self.has_company = has_company  # Other people may be at the table.
        self.names = names
        self.rules = rules
        self.side = 0  # Typed lines are read by it, even before the first view comes.
        self.hand = Hand()
        self.history = History()
        self.wants_next_round = False
        self.hands_the_result_on: Callable[[], bool] = lambda: False  # At a shared keyboard.
        self.visit: SharedTableClient | None = None  # At a shared table.
        self._dialogue = dialogue
        self._attention: Attention | None = None
        self._reacted = self._is_awaited = False
        self._told_by = self.narrator
        self.just_named: Card | None = None

    @property
    def narrator(self) -> Narrator:
        return self._dialogue.narrator(self.names, self.rules, self.seat)

    @property
    def keeps_the_table_waiting(self) -> bool:
        """Whether nothing will happen until the player reacts, or says to go on."""
        for_ever = self._dialogue.preferences.reaction_time == UNTIL_A_KEY
        return for_ever and self.can_react and self.waits_for_a_bot and not self._reacted

    @property
    def waits_for_a_bot(self) -> bool:
        return self.view.my_step is None and self.view.turn is not None

    @property
    def fits(self) -> frozenset[Card]:
        """While the player may jump in, the twin is the one card that can be played."""
        return frozenset({self.view.top}) if self.view.can_jump_in else self.view.fits

    @property
    def can_react(self) -> bool:
        return self.view.can_jump_in or may_react(self.view, self._is_awaited)

    # The seat, as the table sees it.

    def tell(self, update: Update, is_past: bool = False) -> None:
        """What `is_past` has been dealt with already, and so asks for nothing."""
        self.view = view = update.view
        self.side = view.side
        is_refusal, told = update.is_an_answer, recount if is_past else narrate
        # News must not overtake lines that were set aside. A catch may: it changes no turn, and
        # the prompt for the turn should stay last.
        if not (is_refusal or isinstance(update.events[0], events.Caught)):
            self._dialogue.unread.take_back()
        lines = told(self.narrator, update)
        if self._dialogue.preferences.aloud is Aloud.PUBLIC:
            aloud = public_words(self.narrator, update, is_past)
            for place, line in enumerate(lines):
                self._dialogue.say_discreetly(line, "" if place else aloud)
        else:
            spoken = told(replace(self.narrator, just_named=self.just_named), update)
            for line, words in zip(lines, spoken, strict=True):
                self._dialogue.say_as(line, words)
        self.just_named = view.drawn
        if is_refusal:
            return
        if lines:
            self.hold_the_table()
        self._reacted, self._is_awaited = False, update.awaits_reaction
        if not isinstance(update.events[0], events.Resumed):
            self._remember(update, lines)
        self._take_up_hand(update)
        self.wants_next_round = self.seat is not None and not self._dialogue.has_keys
        if update.moves_on:
            self._dialogue.menus[:] = [m for m in self._dialogue.menus if not m.is_for_a_move]
        if not is_past:
            self._dialogue.cues += cues(update) if self._dialogue.has_keys else ()
            self._ask_for_more(view)

    def _ask_for_more(self, view: View) -> None:
        if view.turn is None:
            self._dialogue.say(self.after_the_round())
        elif view.my_step is Step.COLOR and self._dialogue.has_keys and not self._dialogue.menu:
            self.ask_for_the_first_color(with_title=False)
        elif self.keeps_the_table_waiting:
            self._dialogue.say(self.way_on())

    def attention(self) -> Attention | None:
        if self._attention and self._reacted:
            return replace(self._attention, reaction_time=0)
        return self._attention

    def follow_up(self, view: View) -> Move | None:
        """A drawn card that is no use passes by itself, unless people could learn from that."""
        stuck = view.my_step is Step.DRAWN and not view.fits
        return Pass() if stuck and self._dialogue.has_keys and not self.has_company else None

    def hold_the_table(self) -> None:
        self._attention = None

    def has_heard(self, now: float, aloud: bool) -> None:
        if self._attention is None:
            preferences = self._dialogue.preferences
            pause = preferences.pace.pause(aloud)
            self._attention = Attention(now, pause, preferences.reaction_time)

    # What the controls and the screen use.

    def way_on(self) -> str:
        n = self.narrator
        if not self._dialogue.has_keys:
            return n.say("An empty line goes on.")
        return n.hint("{play_key} goes on.") or n.say("Tap Go on.")

    def stop_reacting(self) -> None:
        self._reacted = self._reacted or self.keeps_the_table_waiting

    def waive_reaction(self) -> None:
        self._reacted = True

    def follow_preferences(self) -> None:
        self.hand.hold(self.view.hand, self._dialogue.preferences.sorting)
        if self._told_by != (narrator := self.narrator):
            self.history.retell(narrator)
            self._told_by = narrator

    def move(self, move: Move) -> None:
        if self.seat is None:
            self._dialogue.say(answers.hand(self.narrator, self.view))
        else:
            self.table.move(self.seat, move)

    def situation(self) -> str:
        """Whose turn it is, and what the player can do about it."""
        n, view = self.narrator, self.view
        return sentences(
            answers.whose_turn(n, view) if view.my_step in (Step.PLAY, None) else None,
            n.say("You drew {card}.", card=view.drawn) if view.drawn else None,
            self.after_the_round() if view.turn is None else way_forward(n, view),
            uno_hint(n, view),
            self.way_on() if self.keeps_the_table_waiting else None,
        )

    def selection(self) -> str:
        hand, n = self.hand, self.narrator
        if hand.selected is None:
            return answers.hand(n, self.view)
        fits = hand.selected in self.fits
        return answers.selected(n, hand.selected, fits, hand.place, len(hand.cards))

    def ask_for_the_first_color(self, with_title: bool = True) -> None:
        menu = color_menu(self, lambda color: self.move(NameColor(color)))
        self._dialogue.open(menu, with_title)

    def recall(self, update: Update) -> None:
        """Something that was told before the match was saved."""
        self._remember(update, narrate(self.narrator, update))

    def _remember(self, update: Update, lines: list[str]) -> None:
        if _starts_my_wait(update):
            self.history.mark_my_turn()
        self.history.add(update, lines)

    def _take_up_hand(self, update: Update) -> None:
        self.hand.hold(self.view.hand, self._dialogue.preferences.sorting)
        if any(isinstance(event, events.Dealt) for event in update.events):
            self.hand.go_to(0)
        if self.view.drawn:
            self.hand.select(self.view.drawn)

    def after_the_round(self) -> str | None:
        if self.seat is None:
            return None
        if self.visit and self.visit.has_asked_for_the_deal:
            return self.visit.awaited()
        if self.view.match_winners and self.hands_the_result_on():
            return self.narrator.hint("{play_key} passes the keyboard on, {quit_key} quits.")
        if self.view.match_winners:
            return self.narrator.hint("{play_key} starts a new match, {quit_key} quits.")
        return self.narrator.hint("{play_key} deals.")


def _starts_my_wait(update: Update) -> bool:
    """Whether a round began, or the player made the move that ends a turn."""
    kinds = {type(event) for event in update.events}
    me = update.view.seat
    mine = {type(e) for e in update.events if isinstance(e, events.Act) and e.seat == me}
    # A turn lost with no card played was spent answering a Wild Draw Four.
    answered = events.LostTurn in mine and events.Played not in kinds
    moved = bool(mine & {events.Played, events.Passed, events.Challenged})
    return answered or moved or events.RoundBegan in kinds
