"""The menu of a shared table. Before a match it is the lobby."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from uno_access.narration.language import Language, phrase
from uno_access.room import requests, words
from uno_access.room.notices import Roll, Stage
from uno_access.session.commands import Command
from uno_access.session.menus.house_rules import RulesMenu
from uno_access.session.menus.menu import Item, Menu, Page, only_close, stays
from uno_access.session.menus.setting import Choice, Setting, opponent_settings

if TYPE_CHECKING:
    from uno_access.session.session import Session
    from uno_access.session.shared_table.client import SharedTableClient

_TIMERS_OFFERED = (None, 15, 30, 60, 120)


class TableMenu:
    def __init__(self, session: "Session", visit: "SharedTableClient") -> None:
        self._session = session
        self._dialogue = session.dialogue
        self._visit = visit
        self._code = Menu(self._code_page)
        # `host` and `join` ask nothing, so a newcomer arrives with no name. The item stays put.
        is_nameless = not (session.preferences.name or session.setup.opening)
        self.offers_a_name_early = is_nameless and session.dialogue.has_keys

    @property
    def _language(self) -> Language:
        return self._dialogue.language

    @property
    def shows_the_code(self) -> bool:
        return self._dialogue.menu is self._code

    def open(self) -> None:
        menu = Menu(self._page)
        if self._dialogue.has_keys:
            self._dialogue.open(menu)
        elif self._visit.is_host:
            word = Command.START.word(self._language)
            self._dialogue.say(self._language.say("To begin, type: {word}", word=word))

    def open_quietly(self) -> None:
        """While the room has yet to answer, so that a key has somewhere to go."""
        self._dialogue.menus[:] = [Menu(self._page)] if self._dialogue.has_keys else []

    def how_to_lend(self, name: str) -> str:
        if self._dialogue.has_keys and not self._dialogue.names_keys:
            return self._language.say("Menu, then People, lends the seat to a bot.")
        if self._dialogue.has_keys:
            return self._dialogue.hint("{back_key}, then People, lends the seat to a bot.")
        line = f"{Command.LEND.word(self._language)} {name}"
        return self._language.say("To lend the seat to a bot, type: {line}", line=line)

    def _page(self) -> Page:
        say, roll, visit = self._language.say, self._visit.roll, self._visit
        leave = stays(say("Leave the table"), self._session.together.ask_to_leave)
        if roll is None:
            return Page(say("Connecting."), [leave])
        is_lobby, menus = self._session.player is None, self._session.menus
        name = [menus.settings.name_item()] if is_lobby else []
        return Page(
            say("Lobby.") if is_lobby else say("Table."),
            [
                self._first(roll) if is_lobby else Item(say("Back to the game"), only_close),
                *(name if self.offers_a_name_early else []),
                stays(self._people_label(roll), self._open_people),
                stays(say("Chat"), partial(self._session.together.do, Command.CHAT)),
                *(self._for_the_host(roll) if visit.is_host else []),
                *([Item(visit.terms(roll))] if is_lobby and not visit.is_host else []),
                Item(visit.invitation()),
                stays(say("Show the QR code"), partial(self._dialogue.open, self._code)),
                *self._watching(roll),
                *([] if self.offers_a_name_early else name),
                *([menus.settings.language_item()] if is_lobby else []),
                menus.opens(say("Settings"), menus.settings.menu),
                menus.opens(say("Help"), menus.help),
                leave,
            ],
        )

    def _first(self, roll: Roll) -> Item:
        say, host = self._language.say, roll.person(roll.host)
        if self._visit.is_host:
            return self._asks(say("Start"), requests.Start())
        return Item(say("{name} will start the match.", name=host.name if host else say("host")))

    def _for_the_host(self, roll: Roll) -> list[Item]:
        say, session, dialogue = self._language.say, self._session, self._dialogue
        timer = self._timer(roll).item(dialogue)
        if roll.stage is Stage.PLAYING:
            question = phrase("End the match for everyone?")
            stop = partial(dialogue.confirm, question, partial(self._visit.ask, requests.Stop()))
            return [timer, stays(say("End the match"), stop)]
        return [
            *([self._asks(say("Start a new match"), requests.Start())] if session.player else []),
            *(setting.item(dialogue) for setting in opponent_settings(session)),
            session.rules_choice.setting().item(dialogue),
            session.menus.opens(say("House rules"), RulesMenu(session).menu),
            timer,
        ]

    def _timer(self, roll: Roll) -> Setting:
        def name(seconds: int | None) -> str:
            if seconds is None:
                return self._language.say("off")
            return self._language.count("{count} second", "{count} seconds", seconds)

        def choices() -> list[Choice]:
            ask = self._visit.ask
            return [
                Choice(name(s), s == roll.timer, partial(ask, requests.SetTimer(s)))
                for s in _TIMERS_OFFERED
            ]

        return Setting(phrase("Turn timer"), name(roll.timer), choices)

    def _watching(self, roll: Roll) -> list[Item]:
        say, me = self._language.say, self._visit.me
        if me is None or (roll.stage is Stage.PLAYING and me.seat is not None):
            return []
        label = say("Play in the next match") if me.watches else say("Only watch")
        return [self._asks(label, requests.Watch(not me.watches))]

    def _code_page(self) -> Page:
        say = self._language.say
        return Page(
            say("Point a phone's camera at the screen."),
            [Item(say("Back"), only_close)],
            counts_places=False,
        )

    def _people_label(self, roll: Roll) -> str:
        return self._language.say("People: {count}", count=len(roll.people))

    def _open_people(self) -> None:
        def page() -> Page:
            roll, language = self._visit.roll, self._language
            assert roll
            items = [
                Item(
                    words.described(language, roll, person),
                    partial(self._open_person, person.number) if self._visit.is_host else None,
                    keeps_menu_open=True,
                )
                for person in roll.people
            ]
            return Page(language.say("People."), items or [Item(language.say("Empty."))])

        self._dialogue.open(Menu(page))

    def _open_person(self, number: int) -> None:
        """By number, so that whoever comes or goes meanwhile, it stays about this person."""

        def page() -> Page:
            roll, say, ask = self._visit.roll, self._language.say, self._visit.ask
            if not roll or (person := roll.person(number)) is None:
                return Page(say("People."), [Item(say("Back"), only_close)])
            waiver = say("Use the turn timer") if person.is_waived else say("Waive the turn timer")
            items = [Item(waiver, partial(ask, requests.Waive(number, not person.is_waived)))]
            if roll.stage is Stage.PLAYING and person.seat is not None and not person.is_lent:
                lend = self._then_back(requests.Lend(number))
                items.insert(0, Item(say("Lend the seat to a bot"), lend))
            if number != roll.you:
                question = phrase("Remove them from the table?")
                remove = self._then_back(requests.Remove(number))
                items.append(Item(say("Remove"), partial(self._dialogue.confirm, question, remove)))
            return Page(f"{person.name}.", items)

        self._dialogue.open(Menu(page))

    def _then_back(self, request: requests.Request) -> Callable[[], None]:
        """To the game or the lobby, since an open menu would keep the table waiting."""

        def act() -> None:
            del self._dialogue.menus[0 if self._session.player else 1 :]
            self._visit.ask(request)

        return act

    def _asks(self, label: str, request: requests.Request) -> Item:
        return stays(label, partial(self._visit.ask, request))
