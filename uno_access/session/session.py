"""Where a key or a typed line goes: to a waiting line, a question, a menu or the match."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from uno_access.engine.chance import Chance
from uno_access.engine.rules import Rules
from uno_access.narration import answers
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, languages
from uno_access.narration.rules import house_rules, in_force
from uno_access.narration.text import printable, sentences
from uno_access.room.seating import seating
from uno_access.session import help as help_pages
from uno_access.session.commands import AT_A_SHARED_TABLE, Command
from uno_access.session.controls import QUESTIONS, Controls
from uno_access.session.describer import Describer
from uno_access.session.dialogue import Dialogue
from uno_access.session.entries import TextEntry
from uno_access.session.hints import give_a_hint
from uno_access.session.keys import key_name
from uno_access.session.menu import Item, Menu
from uno_access.session.menus import Menus
from uno_access.session.player import Player
from uno_access.session.preferences import Preferences
from uno_access.session.rules_in_hand import RESUMED_RULES, RulesInHand, RulesShelf
from uno_access.session.saves import SaveError, Saves, Store
from uno_access.session.settings_menu import Equipment
from uno_access.session.together import Together
from uno_access.session.tutorial.course import Course
from uno_access.session.typed import Reader, table_command
from uno_access.session.waiting import Waiting
from uno_access.table.setup import Setup, resumed_table

_ALLOWED_ANYWHERE = {Command.LANGUAGE, Command.DESCRIBE}
# These leave a menu open, so that a player can check their hand while picking a colour.
_ALLOWED_IN_MENUS = {*QUESTIONS, Command.RECENT, Command.HINT, Command.UNO_OR_CATCH}


class Session:
    def __init__(
        self,
        preferences: Preferences,
        setup: Setup,
        chance: Chance,
        store: Store | None,
        has_keys: bool = True,
        equipment: Equipment | None = None,
        shelf: RulesShelf | None = None,
    ) -> None:
        self.dialogue = Dialogue(preferences, has_keys)
        self.setup = setup
        self.rules_in_hand = RulesInHand(self, shelf)
        self.saves = Saves(store, lambda: self.language, self.notice)
        self.player: Player | None = None
        self.finished = False
        self.waiting = Waiting(self)
        self.together = Together(self)
        self.course = Course(self)
        self.chance = chance
        self.menus = Menus(self, equipment)
        self._last_command: Command | None = None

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

    # What comes in.

    def press(self, key: str) -> None:
        command = self.preferences.keys.command(key)
        if not (self.dialogue.menu or self.dialogue.entry) and self.reclaims_the_seat():
            return
        if self.waiting.goes_on(key):
            self.waiting.go_on()
            return
        with self._answering(command):
            if entry := self.dialogue.entry:
                entry.press(key)
            elif menu := self.dialogue.menu:
                self._press_in_menu(menu, key, command)
            elif command:
                self._do(command)
            else:
                self._wrong_key(key)
        self._last_command = command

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
        try:
            if found := table_command(line):
                self.together.do(*found)
                return
            meant = self.reader().line(line)
        except BadInputError as error:
            self.dialogue.say(str(error))
            return
        if meant is Command.HELP:
            self.dialogue.say(*help_pages.typed_commands(self.language, self.setup.is_shared))
        elif isinstance(meant, Command):
            self._do(meant)
            self._follow_preferences()
        elif self.player:
            self.player.move(meant)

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
        if speaking or self.dialogue.menu or self.dialogue.entry or self.waiting.holds_the_table:
            self.player.hold_the_table()
        else:
            self.player.has_heard(now, aloud)
        return self.player.table.tick(now)

    def say_where_we_are(self) -> None:
        """Also the answer to a key that only closed something."""
        if self.dialogue.entry:
            self.dialogue.echo(self.dialogue.entry.text or self.language.say("Empty."))
        elif menu := self.dialogue.menu:
            self.dialogue.echo_item(menu)
        elif self.player and self.dialogue.by_touch:  # The display goes straight to the hand.
            self.dialogue.echo_card(self.player.situation())
        elif self.player:
            self.dialogue.say(self.player.situation())

    def reader(self) -> Reader:
        if self.player is None:
            return Reader(self.language, self.setup.rules, ())
        return Reader(self.language, self.player.rules, self.player.names, self.player.side)

    # What the menus do.

    def open_main_menu(self, quietly: bool = False) -> None:
        self.saves.put_down()
        self.together.leave()
        self.player = self.course.tutor = None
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
        self.rules_in_hand.note(RESUMED_RULES, record.rules)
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

    # Routing.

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
        self._follow_preferences()
        if self.course.tutor:
            self.course.tutor.check_the_selection()
        is_asking = self.together.visit and self.together.visit.awaits_an_answer
        if self.dialogue.is_silent and not self.dialogue.unread and not is_asking:
            self.say_where_we_are()

    def _follow_preferences(self) -> None:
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

    def _press_in_menu(self, menu: Menu, key: str, command: Command | None) -> None:
        dialogue = self.dialogue
        if item := menu.shortcut(self.language, key):
            dialogue.choose(item)
        elif menu.browse(command) or menu.jump(self.language, key):
            dialogue.echo_item(menu)
        elif command is Command.ENTER:
            dialogue.choose(menu.selected)
        elif command in QUESTIONS and (moment := menu.selected.moment):
            dialogue.say(QUESTIONS[command](*moment))
        elif command is Command.BACK and menu.on_back:
            dialogue.choose(Item("", menu.on_back))
        elif command is Command.BACK and (self.player or len(dialogue.menus) > 1):
            dialogue.menus.pop()
        elif command in (Command.BACK, Command.QUIT):
            self._ask_to_quit()
        elif self._works_in_menus(command):
            assert command
            self._do(command)
        else:
            how = dialogue.hint("Arrows move, {play_key} chooses, {back_key} goes back.")
            dialogue.say(sentences(menu.page().title, how))
            dialogue.echo_item(menu)

    def _works_in_menus(self, command: Command | None) -> bool:
        if self.together.visit and command in (*AT_A_SHARED_TABLE, Command.RULES):
            return True
        return command in _ALLOWED_ANYWHERE or bool(self.player and command in _ALLOWED_IN_MENUS)

    def _do(self, command: Command) -> None:
        if command is Command.LANGUAGE:
            self._next_language()
        elif command is Command.DESCRIBE:
            Describer(self.dialogue)
        elif command is Command.QUIT:
            self._ask_to_quit()
        elif command in AT_A_SHARED_TABLE:
            self.together.do(command)
        elif self.player:
            self._do_in_the_match(self.player, command)
        elif command is Command.RULES:
            self.dialogue.say(sentences(*in_force(self.language, self.setup.rules)))

    def _do_in_the_match(self, player: Player, command: Command) -> None:
        if command is Command.BACK and self.together.visit:
            self.together.visit.menu.open()
        elif command is Command.BACK:
            self.dialogue.open(self.menus.in_match())
        elif command is Command.HINT and not self.course.tutor:
            give_a_hint(self, player)
        elif command is Command.TYPE:
            TextEntry(self.dialogue, self.language.say("Type a command."), self.type_line)
        elif command is Command.HELP and self._last_command is Command.HELP:
            self.dialogue.open(self.menus.help())
        elif command is Command.HELP:
            more = self.dialogue.hint("{help_key} again for all the keys and the rules.")
            self.dialogue.say(sentences(player.situation(), more))
        elif self.course.tutor:
            self.course.tutor.do(command)
        elif command is Command.ENTER and player.view.match_winners and not player.has_company:
            self.start_match()
        else:
            Controls(player, self.dialogue).do(command)

    def _ask_to_quit(self) -> None:
        if not self.dialogue.has_keys:
            self.quit()
        else:
            self.dialogue.open(self.menus.quit())

    def _next_language(self) -> None:
        known = list(languages().values())
        following = known[(known.index(self.language) + 1) % len(known)]
        self.dialogue.prefer(language=following)
        self.dialogue.say(f"{following.name}.")
        if menu := self.dialogue.menu:
            self.dialogue.echo_item(menu)

    def _wrong_key(self, key: str) -> None:
        name = printable(key_name(self.language, key.lower()))
        self.dialogue.say(self.dialogue.hint("{key} does nothing. {help_key} is help.", key=name))
