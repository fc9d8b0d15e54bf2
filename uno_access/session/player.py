"""A person at the table: what they are told, what they hold, and when they are ready."""

from collections.abc import Sequence
from dataclasses import replace

from uno_access.engine import events
from uno_access.engine.cards import Card
from uno_access.engine.moves import Move, NameColor, Pass
from uno_access.engine.order import Step
from uno_access.engine.rules import Rules
from uno_access.engine.view import View
from uno_access.narration import answers
from uno_access.narration.events import narrate
from uno_access.narration.narrator import Narrator
from uno_access.narration.prompts import uno_hint, way_forward
from uno_access.narration.text import sentences
from uno_access.session.choices import color_menu
from uno_access.session.cues import cues
from uno_access.session.dialogue import Dialogue
from uno_access.session.hand import Hand
from uno_access.session.history import History
from uno_access.session.preferences import UNTIL_A_KEY
from uno_access.table.seat import Attention, Update
from uno_access.table.setup import PERSON
from uno_access.table.table import Table


class Player:
    view: View
    table: Table

    def __init__(self, dialogue: Dialogue, names: tuple[str, ...], rules: Rules) -> None:
        self.names = names
        self.rules = rules
        self.hand = Hand()
        self.history = History()
        self.wants_next_round = False
        self.needs_time = True
        self._dialogue = dialogue
        self._attention: Attention | None = None
        self._reacted = False
        self._told_by = self.narrator
        self.just_named: Card | None = None

    @property
    def narrator(self) -> Narrator:
        return self._dialogue.narrator(self.names, self.rules)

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
        return self.view.seat in self.view.exposed or self.view.can_catch or self.view.can_jump_in

    # The seat, as the table sees it.

    def witness(self, events: Sequence[events.Event]) -> None:
        pass

    def tell(self, update: Update) -> None:
        self.view = view = update.view
        is_refusal = isinstance(update.events[0], events.Refused | events.Held)
        # News must not overtake lines that were set aside. A catch may: it changes no turn, and
        # the prompt for the turn should stay last.
        if not (is_refusal or isinstance(update.events[0], events.Caught)):
            self._dialogue.unread.take_back()
        lines = narrate(self.narrator, update)
        spoken = narrate(replace(self.narrator, just_named=self.just_named), update)
        for line, words in zip(lines, spoken, strict=True):
            self._dialogue.say_as(line, words)
        self.just_named = view.drawn
        if is_refusal:
            return
        if lines:
            self.hold_the_table()
        self._reacted = False
        self._dialogue.cues += cues(update) if self._dialogue.has_keys else ()
        if not isinstance(update.events[0], events.Resumed):
            self._remember(update, lines)
        self._take_up_hand(update)
        self.wants_next_round = not self._dialogue.has_keys
        if view.turn is None:
            self._dialogue.say(self._after_the_round())
        elif view.my_step is Step.COLOR and self._dialogue.has_keys and not self._dialogue.menu:
            self.ask_for_the_first_color(with_title=False)
        elif self.keeps_the_table_waiting:
            self._dialogue.say(self.way_on())

    def attention(self) -> Attention | None:
        if self._attention and self._reacted:
            return replace(self._attention, reaction_time=0)
        return self._attention

    def follow_up(self, view: View) -> Move | None:
        """Bots learn nothing from a quick pass, so a drawn card that is no use passes by itself."""
        stuck = view.my_step is Step.DRAWN and not view.fits
        return Pass() if stuck and self._dialogue.has_keys else None

    def catches(self, view: View) -> bool:
        return False

    def jumps_in(self, view: View) -> None:
        return None

    def take_turn(self, view: View) -> None:
        return None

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
        return n.hint("{play_key} goes on.") or n.say("An empty line goes on.")

    def stop_reacting(self) -> None:
        self._reacted = self._reacted or self.keeps_the_table_waiting

    def follow_preferences(self) -> None:
        self.hand.hold(self.view.hand, self._dialogue.preferences.sorting)
        if self._told_by != (narrator := self.narrator):
            self.history.retell(narrator)
            self._told_by = narrator

    def move(self, move: Move) -> None:
        self.table.move(PERSON, move)

    def situation(self) -> str:
        """Whose turn it is, and what the player can do about it."""
        n, view = self.narrator, self.view
        return sentences(
            answers.whose_turn(n, view) if view.my_step in (Step.PLAY, None) else None,
            n.say("You drew {card}.", card=view.drawn) if view.drawn else None,
            self._after_the_round() if view.turn is None else way_forward(n, view),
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

    def _after_the_round(self) -> str | None:
        if self.view.match_winners:
            return self.narrator.hint("{play_key} starts a new match, {quit_key} quits.")
        return self.narrator.hint("{play_key} deals.")


def _starts_my_wait(update: Update) -> bool:
    """Whether a round began, or the player made the move that ends a turn."""
    kinds = {type(event) for event in update.events}
    mine = {type(e) for e in update.events if isinstance(e, events.Act) and e.seat == PERSON}
    # A turn lost with no card played was spent answering a Wild Draw Four.
    answered = events.LostTurn in mine and events.Played not in kinds
    moved = bool(mine & {events.Played, events.Passed, events.Challenged})
    return answered or moved or events.RoundBegan in kinds
