"""One player's time with the game: keys come in, matches begin and end, and words go out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from uno_access.engine.chance import Chance
from uno_access.engine.rules import Rules
from uno_access.narration import answers
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language
from uno_access.narration.rules import house_rules
from uno_access.narration.text import sentences
from uno_access.room.seating import seating
from uno_access.session.commands import Command
from uno_access.session.controls import Controls
from uno_access.session.dialogue import Dialogue
from uno_access.session.entries import TextEntry
from uno_access.session.menus.main import Menus
from uno_access.session.menus.rules import RESUMED_RULES, RulesChoice, RulesShelf
from uno_access.session.menus.settings import Equipment
from uno_access.session.player import Player
from uno_access.session.preferences import Preferences
from uno_access.session.router import Router
from uno_access.session.saves import MatchStore, SaveError, Saves
from uno_access.session.together import Together
from uno_access.session.typed import LineParser
from uno_access.session.waiting import Waiting
from uno_access.table.setup import Setup, resumed_table

if TYPE_CHECKING:
    from uno_access.session.tutorial.course import Course
    from uno_access.session.tutorial.tutor import Tutor


class Session:
    def __init__(
        self,
        preferences: Preferences,
        setup: Setup,
        chance: Chance,
        store: MatchStore | None,
        has_keys: bool = True,
        equipment: Equipment | None = None,
        shelf: RulesShelf | None = None,
    ) -> None:
        self.dialogue = Dialogue(preferences, has_keys)
        self.setup = setup
        self.rules_choice = RulesChoice(self, shelf)
        self.saves = Saves(store, lambda: self.language, self.notice)
        self.player: Player | None = None
        self.finished = False
        self.waiting = Waiting(self)
        self.together = Together(self)
        self.tutor: Tutor | None = None  # Of the lesson that is under way.
        self.chance = chance
        self.menus = Menus(self, equipment)
        self._router = Router(self)

    @property
    def preferences(self) -> Preferences:
        return self.dialogue.preferences

    @property
    def language(self) -> Language:
        return self.dialogue.language

    @property
    def name(self) -> str:
        opening = self.setup.opening
        return opening.names[0] if opening else self.preferences.name or self.language.say("Player")

    @cached_property
    def course(self) -> "Course":
        from uno_access.session.tutorial.course import Course  # A match starts sooner without it.

        return Course(self)

    # What comes in.

    def press(self, key: str) -> None:
        command = self.preferences.keys.command(key)
        if not (self.dialogue.menu or self.dialogue.entry) and self.reclaims_the_seat():
            return
        if self.waiting.goes_on(key):
            self.waiting.go_on()
            return
        with self._answering(command):
            self._router.press(key, command)

    def paste(self, text: str) -> None:
        with self._answering():
            if isinstance(entry := self.dialogue.entry, TextEntry):
                entry.insert(text)
            else:
                self.dialogue.say(self.dialogue.hint("Pasted text is ignored. {help_key} is help."))

    def select(self, place: int) -> None:
        """Point at a card of the hand, as a routing key does."""
        assert self.player
        with self._answering():
            Controls(self.player, self.dialogue).browse(place)

    def type_line(self, line: str) -> None:
        self._router.type_line(line)

    def notice(self, text: str) -> None:
        """Tell the player something from outside the game, such as that a voice has failed."""
        self.dialogue.notice(text)
        if self.player:
            self.player.history.add(None, [text])

    def advance(self, now: float, speaking: bool, aloud: bool) -> float | None:
        """Let the table go on if the player is ready. Returns when to call again, if ever."""
        if not self.finished:
            self.together.catch_up()
        if self.player is None or self.finished:
            return None
        speaking |= self.player.has_company and not self.dialogue.is_silent
        speaking &= not self.waiting.is_hurried
        if speaking or self.dialogue.menu or self.dialogue.entry or self.waiting.holds_the_table:
            self.player.hold_the_table()
        else:
            self.player.has_heard(now, aloud)
        return self.player.table.tick(now)

    def say_where_we_are(self) -> None:
        """Also the answer to a key that only closed something."""
        if self.dialogue.waiting_line:
            self.dialogue.unread.tell_again()
        elif self.dialogue.entry:
            self.dialogue.echo_the_entry()
        elif menu := self.dialogue.menu:
            self.dialogue.echo_item(menu)
        elif self.player and self.dialogue.reads_braille:  # The display goes straight to the hand.
            self.dialogue.echo_card(self.player.situation())
        elif self.player:
            self.dialogue.say(self.player.situation())

    def reader(self) -> LineParser:
        if self.player is None:
            return LineParser(self.language, self.setup.rules, ())
        return LineParser(self.language, self.player.rules, self.player.names, self.player.side)

    # What the menus do.

    def open_main_menu(self, quietly: bool = False) -> None:
        self.saves.put_down()
        self.together.leave()
        self.player = self.tutor = None
        self.dialogue.unread.forget()
        self.dialogue.menus[:] = [self.menus.main()]
        if not quietly:
            self.dialogue.open(self.dialogue.menus[0])

    def greet(self, notice: str | None = None) -> None:
        self.dialogue.say(self.dialogue.hint("UNO Access. {help_key} is help."))
        if notice:
            self.notice(notice)

    def start_match(self) -> None:
        setup = self.setup
        names, (seat,) = seating(setup, [self.name], self.language)
        player = self.sit(names, setup.rules, seat, has_company=False)
        self.introduce()
        player.table = table = setup.table(names, {seat: player}, self.chance, self.saves.keep)
        table.open(setup.opening.moves if setup.opening else ())
        self.setup = replace(setup, opening=None)

    def sit(
        self, names: tuple[str, ...], rules: Rules, seat: int | None, has_company: bool
    ) -> Player:
        self.dialogue.menus.clear()
        self.player = Player(self.dialogue, names, rules, seat, has_company)
        return self.player

    def introduce(self) -> None:
        """A new match, before its deal."""
        assert self.player
        rules, language = self.player.rules, self.language
        company = answers.company(self.player.narrator, rules)
        self.dialogue.say(sentences(company, answers.goal(language, rules)))
        self.dialogue.say(house_rules(language, rules))

    def resume(self, number: int | None = None) -> None:
        """Go on with that match or the latest, or raise `SaveError`."""
        record = self.saves.take_up(number)
        was_hosted = self.saves.use(lambda store: store.was_hosted(record))
        if was_hosted or len(record.people) > 1:
            self.together.resume(record, was_hosted)
            return
        self.setup = Setup.of(record)
        self.rules_choice.note(RESUMED_RULES, record.rules)
        (seat,) = record.people
        player = self.sit(record.names, record.rules, seat, has_company=False)
        player.table = table = resumed_table(record, {seat: player}, self.saves.keep, player.recall)
        table.reopen()

    def set_up(self, setup: Setup) -> None:
        self.setup = setup
        if self.together.visit:
            self.together.visit.arrange(setup)

    def quit(self) -> None:
        self.saves.put_down()
        self.together.leave()
        self.dialogue.unread.forget()
        self.dialogue.menus.clear()
        self.dialogue.say(self.language.say("Goodbye."))
        self.finished = True

    # Around each answer.

    @contextmanager
    def _answering(self, command: Command | None = None) -> Iterator[None]:
        """Whatever the player does gets an answer."""
        if visit := self.together.visit:
            visit.awaits_an_answer = False
        with self.waiting.set_aside(command):
            try:
                yield
            except SaveError as error:
                self.dialogue.say(error.told(self.language))
            except BadInputError as error:
                self.dialogue.say(str(error))
        self.follow_preferences()
        if self.tutor:
            self.tutor.check_the_selection()
        is_asking = self.together.visit and self.together.visit.awaits_an_answer
        if self.dialogue.is_silent and not is_asking:
            self.say_where_we_are()

    def follow_preferences(self) -> None:
        for follower in (self.player, self.together.visit):
            if follower:
                follower.follow_preferences()

    def reclaims_the_seat(self) -> bool:
        visit = self.together.visit
        if visit and visit.is_lent and self.player and not self.player.view.match_winners:
            self.dialogue.unread.skip()
            visit.reclaim()
            return True
        return False
