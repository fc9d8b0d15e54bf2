"""A person at the table: what they are told, and what their commands do in a match."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from uno_access.engine import events
from uno_access.engine.cards import Card, Color, by_color, by_number
from uno_access.engine.chance import Chance
from uno_access.engine.moves import CallUno, Catch, Move, NameColor, Pass, Play
from uno_access.engine.order import Step
from uno_access.engine.view import View
from uno_access.narration import answers
from uno_access.narration.cards import color_name
from uno_access.narration.events import narrate
from uno_access.narration.narrator import Narrator
from uno_access.narration.prompts import color_prompt, uno_hint, way_forward
from uno_access.narration.text import sentences
from uno_access.session.commands import Command, key_hints
from uno_access.session.dialogue import Dialogue
from uno_access.session.hand import Hand, SortOrder
from uno_access.session.history import History
from uno_access.session.menu import Item, Menu, Page
from uno_access.session.typed import PLAIN_MOVES
from uno_access.table.seat import Attention, Update
from uno_access.table.setup import PERSON, Setup

QUESTIONS: dict[Command, Callable[[Narrator, View], str]] = {
    Command.TOP: answers.top,
    Command.COLOR: answers.color,
    Command.HAND: answers.hand,
    Command.FITS: answers.fitting,
    Command.COUNTS: answers.counts,
    Command.SCORES: answers.scores,
    Command.TURN: answers.turn,
}


class Player:
    view: View

    def __init__(
        self, dialogue: Dialogue, names: tuple[str, ...], setup: Setup, chance: Chance
    ) -> None:
        self.names = names
        self.hand = Hand()
        self.history = History()
        self.wants_next_round = False
        self._dialogue = dialogue
        self._attention: Attention | None = None
        self._just_named: Card | None = None
        self.table = setup.table(self, chance)
        self.table.open()

    @property
    def narrator(self) -> Narrator:
        dialogue = self._dialogue
        keys = key_hints(dialogue.language) if dialogue.has_keys else None
        return Narrator(dialogue.language, dialogue.preferences.verbosity, self.names, PERSON, keys)

    # The seat, as the table sees it.

    def tell(self, update: Update) -> None:
        self.view = view = update.view
        lines = narrate(self.narrator, update)
        spoken = narrate(replace(self.narrator, just_named=self._just_named), update)
        for line, words in zip(lines, spoken, strict=True):
            self._dialogue.say_as(line, words)
        self._just_named = view.drawn
        if isinstance(update.events[0], events.Refused):
            return
        if lines:
            self.hold_the_table()
        self._remember(update, lines)
        self._take_up_hand(update)
        self.wants_next_round = not self._dialogue.has_keys
        if view.turn is None:
            self._dialogue.say(self._after_the_round())
        elif view.my_step is Step.COLOR and self._dialogue.has_keys and not self._dialogue.menu:
            self._dialogue.open(self._color_menu(NameColor), with_title=False)

    def attention(self) -> Attention | None:
        return self._attention

    def follow_up(self, view: View) -> Move | None:
        """Bots learn nothing from a quick pass, so a drawn card that is no use passes by itself."""
        stuck = view.my_step is Step.DRAWN and not view.fits
        return Pass() if stuck and self._dialogue.has_keys else None

    def catches(self, view: View) -> bool:
        return False

    def take_turn(self, view: View) -> None:
        return None

    def hold_the_table(self) -> None:
        self._attention = None

    def has_heard(self, now: float, aloud: bool) -> None:
        if self._attention is None:
            preferences = self._dialogue.preferences
            pause = preferences.pace.pause(aloud)
            self._attention = Attention(now, pause, preferences.reaction_time)

    # Commands.

    def move(self, move: Move) -> None:
        self.table.move(PERSON, move)

    def do(self, command: Command) -> None:
        if command not in (Command.EARLIER, Command.LATER):
            self.history.return_to_now()
        if command in QUESTIONS:
            self._dialogue.say(QUESTIONS[command](self.narrator, self.view))
        elif command in PLAIN_MOVES:
            self.move(PLAIN_MOVES[command])
        else:
            hand = self.hand
            actions: dict[Command, Callable[[], None]] = {
                Command.ENTER: self._enter,
                Command.PLAY: self._play_unnamed_card,
                Command.UNO_OR_CATCH: self._uno_or_catch,
                Command.NEXT: partial(self._browse, hand.place + 1),
                Command.PREVIOUS: partial(self._browse, hand.place - 1),
                Command.FIRST: partial(self._browse, 0),
                Command.LAST: partial(self._browse, len(hand.cards) - 1),
                Command.NEXT_FIT: partial(self._seek_fit, 1),
                Command.PREVIOUS_FIT: partial(self._seek_fit, -1),
                Command.SORT_BY_COLOR: partial(self._sort, by_color),
                Command.SORT_BY_NUMBER: partial(self._sort, by_number),
                Command.RECENT: self._recent,
                Command.EARLIER: partial(self._step_history, 1),
                Command.LATER: partial(self._step_history, -1),
            }
            actions[command]()

    def situation(self) -> str:
        """Whose turn it is, and what the player can do about it."""
        n, view = self.narrator, self.view
        return sentences(
            answers.whose_turn(n, view) if view.my_step in (Step.PLAY, None) else None,
            n.say("You drew {card}.", card=view.drawn) if view.drawn else None,
            self._after_the_round() if view.turn is None else way_forward(n, view),
            uno_hint(n, view),
        )

    def selection(self) -> str:
        hand, n = self.hand, self.narrator
        if hand.selected is None:
            return answers.hand(n, self.view)
        fits = hand.selected in self.view.fits
        return answers.selected(n, hand.selected, fits, hand.place, len(hand.cards))

    def _enter(self) -> None:
        view, card = self.view, self.hand.selected
        if view.turn is None:
            self.wants_next_round = True
            self.table.deal_if_wanted()
        elif view.my_step is Step.COLOR:
            self._dialogue.open(self._color_menu(NameColor))
        elif card is None:
            self._dialogue.say(self.selection())
        else:
            self._play(card)

    def _play_unnamed_card(self) -> None:
        if self.view.drawn:
            self._play(self.view.drawn)
        else:
            self._dialogue.say(self.narrator.say("Name the card, as in: play red 5."))

    def _play(self, card: Card) -> None:
        view = self.view
        needs_color = card.is_wild and view.my_step and card in view.fits and not view.can_go_out
        if needs_color and self._dialogue.has_keys:
            self._dialogue.open(self._color_menu(partial(Play, card)))
        else:
            self.move(Play(card))

    def _color_menu(self, move_with: Callable[[Color], Move]) -> Menu:
        colors = self.view.rules.edition.colors

        def page() -> Page:
            language = self._dialogue.language
            items = [
                Item(
                    name := color_name(language, color),
                    partial(self.move, move_with(color)),
                    shortcuts=(language.initial(name), str(number)),
                    color=color,
                )
                for number, color in enumerate(colors, start=1)
            ]
            return Page(color_prompt(self.narrator), items)

        held = Counter(card.color for card in self.view.hand)
        return Menu(page, place=colors.index(max(colors, key=held.__getitem__)))

    def _uno_or_catch(self) -> None:
        view = self.view
        self.move(Catch() if view.can_catch and view.seat not in view.exposed else CallUno())

    def _browse(self, place: int) -> None:
        self.hand.go_to(place)
        selection = self.selection()
        if self.hand.cards and place != self.hand.place:
            selection = self.narrator.say("No more: {item}", item=selection)
        self._echo_card(selection)

    def _seek_fit(self, step: int) -> None:
        n, view = self.narrator, self.view
        if view.fits:
            self.hand.seek(view.fits, step)
            # That it fits goes without saying, and this is the key that is pressed most.
            self._echo_card(
                self.selection() if n.full else n.say("{card}", card=self.hand.selected)
            )
        elif view.turn is None:
            self._dialogue.say(self.situation())
        else:
            self._dialogue.say(sentences(answers.fitting(n, view), way_forward(n, view)))

    def _echo_card(self, words: str) -> None:
        self._dialogue.echo(words)
        self._just_named = self.hand.selected

    def _sort(self, order: SortOrder) -> None:
        self.hand.sort(order)
        n = self.narrator
        self._dialogue.say(n.say("By colour.") if order is by_color else n.say("By number."))
        self._dialogue.echo(self.selection())

    def _recent(self) -> None:
        self._dialogue.say(sentences(*self.history.since_my_turn()))

    def _step_history(self, lines_back: int) -> None:
        n = self.narrator
        edge = n.say("Nothing earlier.") if lines_back > 0 else n.say("Nothing later.")
        self._dialogue.echo(self.history.step(lines_back) or edge)

    def _remember(self, update: Update, lines: list[str]) -> None:
        if any(_starts_my_wait(event) for event in update.events):
            self.history.mark_my_turn()
        self.history.add(update, lines)

    def _take_up_hand(self, update: Update) -> None:
        self.hand.hold(self.view.hand)
        if any(isinstance(event, events.Dealt) for event in update.events):
            self.hand.go_to(0)
        if self.view.drawn:
            self.hand.select(self.view.drawn)

    def _after_the_round(self) -> str | None:
        if self.view.match_winners:
            return self.narrator.hint("{play_key} starts a new match, {quit_key} quits.")
        return self.narrator.hint("{play_key} deals.")


def _starts_my_wait(event: events.Event) -> bool:
    if isinstance(event, events.Played | events.Passed | events.Challenged):
        return event.seat == PERSON
    return isinstance(event, events.RoundBegan)
