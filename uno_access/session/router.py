"""Where a key or a typed line goes: to a question, a menu, a lesson or the match."""

from typing import TYPE_CHECKING

from uno_access.narration.errors import BadInputError
from uno_access.narration.language import languages
from uno_access.narration.rules import in_force
from uno_access.narration.text import printable, sentences
from uno_access.session import help as help_pages
from uno_access.session.commands import AT_A_SHARED_TABLE, Command
from uno_access.session.controls import QUESTIONS, Controls
from uno_access.session.describer import Describer
from uno_access.session.entries import TextEntry
from uno_access.session.hints import give_a_hint
from uno_access.session.keys import key_name
from uno_access.session.menus.menu import Menu
from uno_access.session.player import Player
from uno_access.session.typed import table_command

if TYPE_CHECKING:
    from uno_access.session.session import Session

# These work while a menu is open, so that a player can check their hand while picking a colour.
_IN_ANY_MENU = {Command.LANGUAGE, Command.DESCRIBE, Command.QUIT}
_IN_MENUS_OF_A_MATCH = {*QUESTIONS, Command.RECENT, Command.HINT, Command.UNO_OR_CATCH}
_IN_MENUS_OF_A_TABLE = {*AT_A_SHARED_TABLE, Command.RULES}


class Router:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._dialogue = session.dialogue
        self._last_command: Command | None = None

    def press(self, key: str, command: Command | None) -> None:
        if entry := self._dialogue.entry:
            entry.press(key)
        elif menu := self._dialogue.menu:
            self._press_in_menu(menu, key, command)
        elif command:
            self._do(command)
        else:
            self._wrong_key(key)
        self._last_command = command

    def type_line(self, line: str) -> None:
        session, dialogue = self._session, self._dialogue
        try:
            if found := table_command(line):
                session.together.do(*found)
                return
            meant = session.reader().line(line)
        except BadInputError as error:
            dialogue.say(str(error))
            return
        if meant is Command.HELP:
            dialogue.say(*help_pages.typed_commands(dialogue.language, session.setup.is_shared))
        elif isinstance(meant, Command):
            self._do(meant)
            session.follow_preferences()
        elif session.player:
            session.player.move(meant)

    def _press_in_menu(self, menu: Menu, key: str, command: Command | None) -> None:
        dialogue = self._dialogue
        if item := menu.shortcut(dialogue.language, key):
            dialogue.choose(item)
        elif menu.browse(command) or menu.jump(dialogue.language, key):
            dialogue.echo_item(menu)
        elif command is Command.ENTER:
            dialogue.choose(menu.selected)
        elif command in QUESTIONS and (moment := menu.selected.moment):
            dialogue.say(QUESTIONS[command](*moment))
        elif command is Command.BACK:
            self._go_back(menu)
        elif command and command in self._commands_in_menus():
            self._do(command)
        else:
            how = dialogue.hint("Arrows move, {play_key} chooses, {back_key} goes back.")
            dialogue.say(sentences(menu.page().title, how))
            dialogue.echo_item(menu)

    def _go_back(self, menu: Menu) -> None:
        menus = self._dialogue.menus
        if menu.on_back:
            menus.pop()
            menu.on_back()
        elif self._session.player or len(menus) > 1:
            menus.pop()
        else:
            self._ask_to_quit()

    def _commands_in_menus(self) -> set[Command]:
        return {
            *_IN_ANY_MENU,
            *(_IN_MENUS_OF_A_MATCH if self._session.player else ()),
            *(_IN_MENUS_OF_A_TABLE if self._session.together.visit else ()),
        }

    def _do(self, command: Command) -> None:
        session, dialogue = self._session, self._dialogue
        if command is Command.LANGUAGE:
            self._next_language()
        elif command is Command.DESCRIBE:
            Describer(dialogue)
        elif command is Command.QUIT:
            self._ask_to_quit()
        elif command in AT_A_SHARED_TABLE:
            session.together.do(command)
        elif session.player:
            self._do_in_the_match(session.player, command)
        elif command is Command.RULES:
            dialogue.say(sentences(*in_force(dialogue.language, session.setup.rules)))

    def _do_in_the_match(self, player: Player, command: Command) -> None:
        session, dialogue = self._session, self._dialogue
        if command is Command.BACK and session.together.visit:
            session.together.visit.menu.open()
        elif command is Command.BACK:
            dialogue.open(session.menus.in_match())
        elif command is Command.TYPE:
            TextEntry(dialogue, dialogue.language.say("Type a command."), self.type_line)
        elif command is Command.HELP and (self._last_command is command or not dialogue.names_keys):
            dialogue.open(session.menus.help())
        elif command is Command.HELP:
            more = dialogue.hint("{help_key} again for all the keys and the rules.")
            dialogue.say(sentences(player.situation(), more))
        elif session.tutor:
            session.tutor.do(command)
        elif command is Command.HINT:
            give_a_hint(session, player)
        elif command is Command.ENTER and player.view.match_winners and not player.has_company:
            session.start_match()
        else:
            Controls(player, dialogue).do(command)

    def _ask_to_quit(self) -> None:
        if not self._dialogue.has_keys:
            self._session.quit()
        else:
            self._dialogue.open(self._session.menus.quit())

    def _next_language(self) -> None:
        known = list(languages().values())
        following = known[(known.index(self._dialogue.language) + 1) % len(known)]
        self._dialogue.prefer(language=following)
        self._dialogue.say(f"{following.name}.")
        if menu := self._dialogue.menu:
            self._dialogue.echo_item(menu)

    def _wrong_key(self, key: str) -> None:
        name = printable(key_name(self._dialogue.language, key.lower()))
        self._dialogue.say(self._dialogue.hint("{key} does nothing. {help_key} is help.", key=name))
