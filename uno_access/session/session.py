"""Where a key or a typed line goes: to a waiting line, a question, a menu or the match."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from uno_access.engine.chance import Chance
from uno_access.narration import answers
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, languages
from uno_access.narration.rules import house_rules
from uno_access.narration.text import printable, sentences
from uno_access.narration.vocabulary import find_player
from uno_access.session import help as help_pages
from uno_access.session.commands import Command
from uno_access.session.controls import QUESTIONS, Controls
from uno_access.session.dialogue import Dialogue
from uno_access.session.entries import TextEntry
from uno_access.session.keys import key_name
from uno_access.session.menu import Menu
from uno_access.session.menus import Menus
from uno_access.session.player import Player
from uno_access.session.preferences import Preferences
from uno_access.session.rules_in_hand import RESUMED_RULES, RulesInHand, RulesShelf
from uno_access.session.saves import SaveError, Saves, Store
from uno_access.session.settings_menu import Equipment
from uno_access.session.typed import Reader
from uno_access.session.waiting import Waiting
from uno_access.table.setup import Setup, resumed_table

# These leave a menu open, so that a player can check their hand while picking a colour.
_ALLOWED_IN_MENUS = {*QUESTIONS, Command.RECENT, Command.UNO_OR_CATCH}


class Session:
    def __init__(
        self,
        preferences: Preferences,
        setup: Setup,
        chance: Chance,
        store: Store,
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
        self._chance = chance
        self._menus = Menus(self, equipment)
        self._last_command: Command | None = None

    @property
    def preferences(self) -> Preferences:
        return self.dialogue.preferences

    @property
    def language(self) -> Language:
        return self.dialogue.language

    # What comes in.

    def press(self, key: str) -> None:
        command = self.preferences.keys.command(key)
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
        assert self.player
        try:
            meant = self.reader().line(line)
        except BadInputError as error:
            self.dialogue.say(str(error))
            return
        if meant is Command.HELP:
            self.dialogue.say(*help_pages.typed_commands(self.language))
        elif isinstance(meant, Command):
            self._do(meant)
            self.player.follow_preferences()
        else:
            self.player.move(meant)

    def notice(self, text: str) -> None:
        """Tell the player something from outside the game, such as that a voice has failed."""
        self.dialogue.notice(text)
        if self.player:
            self.player.history.add(None, [text])

    def advance(self, now: float, speaking: bool, aloud: bool) -> float | None:
        """Let the table go on if the player is ready. Returns when to call again, if ever."""
        if self.player is None or self.finished:
            return None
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
        assert self.player
        return Reader(self.language, self.player.rules, self.player.names)

    # What the menus do.

    def open_main_menu(self) -> None:
        self.saves.put_down()
        self.player = None
        self.dialogue.unread.forget()
        self.dialogue.menus.clear()
        self.dialogue.open(self._menus.main())

    def greet(self, notice: str | None = None) -> None:
        self.dialogue.say(self.dialogue.hint("UNO Access. {help_key} is help."))
        if notice:
            self.notice(notice)

    def start_match(self) -> None:
        setup, language = self.setup, self.language
        self.dialogue.menus.clear()
        self.player = player = Player(self.dialogue, self._names(), setup.rules)
        company = answers.company(player.narrator, setup.rules)
        self.dialogue.say(sentences(company, answers.goal(language, setup.rules)))
        self.dialogue.say(house_rules(language, setup.rules))
        player.table = setup.table(player.names, player, self._chance, self.saves.keep)
        player.table.open(setup.opening.moves if setup.opening else ())
        self.setup = replace(setup, opening=None)

    def resume(self, number: int | None = None) -> None:
        """Go on with that match or the latest, or raise `SaveError`."""
        record = self.saves.take_up(number)
        self.dialogue.menus.clear()
        self.setup = Setup.of(record)
        self.rules_in_hand.note(RESUMED_RULES, record.rules)
        self.player = player = Player(self.dialogue, record.names, record.rules)
        player.table = resumed_table(record, player, player.recall, self.saves.keep)
        player.table.reopen()

    def set_up(self, setup: Setup) -> None:
        self.setup = setup

    def quit(self) -> None:
        self.saves.put_down()
        self.dialogue.unread.forget()
        self.dialogue.menus.clear()
        self.dialogue.say(self.language.say("Goodbye."))
        self.finished = True

    # Routing.

    @contextmanager
    def _answering(self, command: Command | None = None) -> Iterator[None]:
        """Whatever the player does gets an answer."""
        with self.waiting.set_aside(command):
            try:
                yield
            except SaveError as error:
                self.dialogue.say(error.told(self.language))
            except BadInputError as error:
                self.dialogue.say(str(error))
        if self.player:
            self.player.follow_preferences()
        if self.dialogue.is_silent and not self.dialogue.unread:
            self.say_where_we_are()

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
        elif command is Command.BACK and (self.player or len(dialogue.menus) > 1):
            dialogue.menus.pop()
        elif command in (Command.BACK, Command.QUIT):
            self._ask_to_quit()
        elif command is Command.LANGUAGE or (self.player and command in _ALLOWED_IN_MENUS):
            assert command
            self._do(command)
        else:
            how = dialogue.hint("Arrows move, {play_key} chooses, {back_key} goes back.")
            dialogue.say(sentences(menu.page().title, how))
            dialogue.echo_item(menu)

    def _do(self, command: Command) -> None:
        if command is Command.LANGUAGE:
            self._next_language()
            return
        assert self.player
        if command is Command.QUIT:
            self._ask_to_quit()
        elif command is Command.BACK:
            self.dialogue.open(self._menus.in_match())
        elif command is Command.TYPE:
            TextEntry(self.dialogue, self.language.say("Type a command."), self.type_line)
        elif command is Command.HELP and self._last_command is Command.HELP:
            self.dialogue.open(self._menus.help())
        elif command is Command.HELP:
            more = self.dialogue.hint("{help_key} again for all the keys and the rules.")
            self.dialogue.say(sentences(self.player.situation(), more))
        elif command is Command.ENTER and self.player.view.match_winners:
            self.start_match()
        else:
            Controls(self.player, self.dialogue).do(command)

    def _ask_to_quit(self) -> None:
        if not self.dialogue.has_keys:
            self.quit()
        else:
            self.dialogue.open(self._menus.quit())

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

    def _names(self) -> tuple[str, ...]:
        if self.setup.opening:
            return self.setup.opening.names
        name = self.preferences.name or self.language.say("Player")
        # Translators: ten names for bots: short, and unlike each other by ear.
        bots = self.language.words("Nur, Bek, Ali, Lola, Timur, Zara, Omar, Dina, Sami, Kamol")
        free = [bot for bot in bots if find_player(bot, [name]) is None]
        return (name, *free[: self.setup.bots])
