"""A session at a table that is shared with others: what comes from the room, and what is asked."""

from dataclasses import replace
from typing import TYPE_CHECKING

from uno_access.engine.events import Refused, Resumed
from uno_access.engine.moves import CallUno, Catch, Move
from uno_access.engine.rules import Rules
from uno_access.narration import answers
from uno_access.narration.language import Language, phrase
from uno_access.narration.prompts import prompt
from uno_access.narration.rules import house_rules
from uno_access.narration.text import sentences
from uno_access.room import requests, words
from uno_access.room.address import Address, in_pairs
from uno_access.room.notices import (
    Began,
    Change,
    Declined,
    Dismissed,
    Person,
    Roll,
    Said,
    Stage,
    Why,
)
from uno_access.session.menus.setting import level_name
from uno_access.session.preferences import UNTIL_A_KEY
from uno_access.session.shared_table.link import Arrival, Connected, Link, Lost, Unsaved
from uno_access.session.shared_table.menu import TableMenu
from uno_access.table.seat import Update
from uno_access.table.setup import Setup

if TYPE_CHECKING:
    from uno_access.session.session import Session

_TABLE_RULES = phrase("from the table")


class SharedTableClient:
    def __init__(self, session: "Session", link: Link, is_at_home: bool) -> None:
        self.is_at_home = is_at_home  # The table runs here, and closes when the player leaves.
        self.roll: Roll | None = None
        self.address: Address | None = None
        self.is_connected = False
        self.dismissal: Why | None = None
        self.awaits_an_answer = False  # The room will answer the latest key.
        self.has_moved = False  # The turn's move is made, and waits for the others to react.
        self.menu = TableMenu(session, self)
        self._session = session
        self._dialogue = session.dialogue
        self._link = link
        self._name = session.preferences.name
        self._began: Began | None = None  # Until its first update.
        self._match: str | None = None
        self._rules_told: Rules | None = None  # In the lobby, and until the match begins.
        self._reported: float | None = None  # The reaction time, since the latest update.
        self._is_ready = False
        self._asked: requests.Request | None = None

    @property
    def me(self) -> Person | None:
        return self.roll.person(self.roll.you) if self.roll else None

    @property
    def is_host(self) -> bool:
        return self.roll is not None and self.roll.host == self.roll.you

    @property
    def is_lent(self) -> bool:
        return bool(self.me and self.me.is_lent)

    @property
    def has_only_bots_to_play(self) -> bool:
        people = self.roll.people if self.roll else ()
        return [person for person in people if person.seat is not None] == [self.me]

    @property
    def has_asked_for_the_deal(self) -> bool:
        """A rematch that nobody holds up may have failed to start, and can be asked for again."""
        player = self._session.player
        is_a_rematch = player is not None and bool(player.view.match_winners)
        return self._is_ready and not (is_a_rematch and self.awaited() is None)

    def awaited(self) -> str | None:
        """Which of the others have yet to ask for the deal."""
        if (player := self._session.player) is None or self.roll is None:
            return None
        out = () if player.view.match_winners else player.view.out
        return words.awaited(self._language, self.roll, excused={player.seat, *out})

    @property
    def _language(self) -> Language:
        return self._dialogue.language

    # What is asked.

    def ask(self, request: requests.Request) -> None:
        if self.is_connected:
            self.awaits_an_answer, self._asked = True, request
            self._link.send(request)
        else:
            self._dialogue.say(self._language.say("Not connected. Trying again."))

    def reclaim(self) -> None:
        self.ask(requests.Reclaim())

    def arrange(self, setup: Setup) -> None:
        """The host's menus answer for themselves."""
        if self.is_connected:
            self._link.send(requests.Arrange(setup.rules, setup.bots, setup.level))

    def follow_preferences(self) -> None:
        name = self._session.preferences.name
        if name and name != self._name and self.roll and self.roll.stage is Stage.LOBBY:
            self._name = name
            self.ask(requests.Rename(name))

    def leave(self, for_good: bool = True) -> None:
        """Otherwise the table keeps the seat, as after a lost connection."""
        if for_good and self.is_connected and self.dismissal is None:
            self._link.send(requests.Leave())
        self._link.close()

    # The table, as the player reaches it.

    def move(self, seat: int, move: Move) -> None:
        self.ask(requests.Make(move))

    def deal_if_wanted(self) -> None:
        if self._is_ready and self.me and not self.me.is_ready:
            self.awaits_an_answer = True  # The one that is on its way does for both keys.
        elif self._is_ready and (awaited := self.awaited()):
            self._dialogue.say(awaited)
        else:
            self._is_ready = self.is_connected
            self.ask(requests.Ready())

    def tick(self, now: float) -> None:
        player = self._session.player
        if not (player and self.is_connected and (attention := player.attention())):
            return
        if attention.reaction_time != self._reported:
            self._reported = seconds = attention.reaction_time
            pause = attention.pause if self._dialogue.has_keys else 0  # Nobody waits for a pipe.
            self._link.send(requests.Listened(pause, None if seconds == UNTIL_A_KEY else seconds))
        view = player.view
        is_between_rounds = view.turn is None and not view.match_winners
        if is_between_rounds and player.wants_next_round and not self._is_ready:
            self.deal_if_wanted()

    # What comes.

    def catch_up(self) -> None:
        arrivals, was_lent = self._link.take(), self.is_lent
        is_returning = any(isinstance(arrival, Connected) for arrival in arrivals)
        # Only the last update that moves the game on has a prompt that is still true.
        turns = (place for place, a in enumerate(arrivals) if isinstance(a, Update) and a.moves_on)
        latest = max(turns, default=0)
        for place, arrival in enumerate(arrivals):
            if self.dismissal is None:
                self._take(arrival, is_past=place < latest)
                self.awaits_an_answer &= not self._answers(arrival)
        player = self._session.player
        is_back = is_returning and self.is_connected and not was_lent
        if player and is_back and not any(isinstance(a, Update) for a in arrivals):
            self._dialogue.say(prompt(player.narrator, player.view))  # A move may have been lost.
        if self.is_lent and not was_lent and self._dialogue.has_keys:
            by_key = phrase("Any key takes your seat back.")
            by_tap = phrase("Tap any card to take your seat back.")
            self._dialogue.say(self._language.say(by_key if self._dialogue.names_keys else by_tap))

    def _take(self, arrival: Arrival, is_past: bool) -> None:
        session, language = self._session, self._language
        match arrival:
            case Connected() | Lost():
                self._follow_the_connection(arrival)
            case Unsaved():
                session.saves.tell_once(arrival.error)
            case Roll():
                self._take_the_roll(arrival, is_past)
            case Began():
                self._began = arrival
            case Update():
                self._take_the_update(arrival, is_past)
            case Said() if self.roll and arrival.member == self.roll.you:
                self._dialogue.say(language.say("Sent."))
            case Said():
                session.notice(
                    language.say("{name} says: {text}", name=arrival.name, text=arrival.text)
                )
            case Declined():
                self._is_ready &= arrival.why is not Why.WRONG_NUMBER
                self._dialogue.say(words.reason(language, arrival.why))
            case Dismissed():
                self.dismissal = arrival.why
                session.together.turned_away(words.reason(language, arrival.why))

    def _follow_the_connection(self, change: Connected | Lost) -> None:
        say = self._language.say
        self.is_connected = isinstance(change, Connected)
        self._reported, self._is_ready = None, False
        if isinstance(change, Lost):
            self._dialogue.say(say("The connection is lost. Trying again."))
            return
        self.address = change.address
        self._dialogue.say(say("Connected again.") if self.roll else None)

    def _answers(self, arrival: Arrival) -> bool:
        if isinstance(self._asked, requests.Make):
            is_mine = isinstance(arrival, Update) and arrival.follows_my_move
            return is_mine or isinstance(arrival, Declined | Lost)
        return not isinstance(arrival, Connected | Unsaved)

    def _take_the_update(self, update: Update, is_past: bool) -> None:
        session, began = self._session, self._began
        if began and (began.match != self._match or session.player is None):
            self._match = began.match
            player = session.sit(began.names, began.rules, began.seat, has_company=True)
            player.table = player.visit = self
            is_new = not isinstance(update.events[0], Resumed)
            if is_new and began.rules != self._rules_told:
                session.introduce()
            elif is_new or not began.rules.partners:  # The state of play names the partners.
                self._dialogue.say(answers.company(player.narrator, began.rules))
            self._rules_told = None
        self._began = None
        self._follow_my_move(update)
        if not update.is_an_answer:
            self._reported, self._is_ready = None, False
        if update.view.turn is not None:
            self._forget_who_was_ready()
        if session.player:
            session.player.tell(update, is_past or self.is_lent)

    def _forget_who_was_ready(self) -> None:
        """The room does so at the deal, and sends no roll to say it."""
        if self.roll and any(person.is_ready for person in self.roll.people):
            people = tuple(replace(person, is_ready=False) for person in self.roll.people)
            self.roll = replace(self.roll, people=people)

    def _follow_my_move(self, update: Update) -> None:
        move = self._asked.move if isinstance(self._asked, requests.Make) else None
        if update.moves_on or isinstance(update.events[0], Refused):
            self.has_moved = False
        elif update.is_an_answer and not isinstance(move, CallUno | Catch):
            self.has_moved = True

    def _take_the_roll(self, roll: Roll, is_past: bool) -> None:
        session, before, was_host, was_lent = self._session, self.roll, self.is_host, self.is_lent
        self.roll = roll
        # The host's own choices may still be on their way to the room.
        if not (was_host and self.is_host and self._dialogue.has_keys):
            session.setup = replace(
                session.setup, rules=roll.rules, bots=roll.bots, level=roll.level, is_shared=True
            )
            session.rules_choice.note(_TABLE_RULES, roll.rules)
        if before is None:
            self._greet(roll, is_past)
        elif roll.news and (line := self._news(before, roll)):
            session.notice(line)
        if roll.stage is Stage.LOBBY and (before is None or session.player) and not is_past:
            session.player = None
            self._dialogue.menus.clear()
            self.menu.open()
        elif session.player and was_lent and not self.is_lent:
            self._reported = None
            asked = roll.news and roll.news.change is Change.RECLAIMED
            if asked or not session.player.waits_for_a_bot:  # The prompt was left out.
                self._dialogue.say(session.player.situation())

    def _news(self, before: Roll, roll: Roll) -> str | None:
        assert roll.news
        change, is_me = roll.news.change, roll.news.member == roll.you
        if change is Change.BOTS:
            return None if is_me and self._dialogue.has_keys else self.bots(roll)
        if change is Change.READY:
            return self.awaited() if is_me and self._dialogue.has_keys else None
        line = words.what_changed(self._language, before, roll)
        if change is Change.AWAITED and self.is_host and not is_me:
            return sentences(line, self.menu.how_to_lend(roll.news.name))
        return line

    def bots(self, roll: Roll) -> str:
        if not roll.bots:
            return self._language.say("No bots.")
        level = level_name(self._language, roll.level)
        return self._language.count(
            "{count} bot, {level}.", "{count} bots, {level}.", roll.bots, level=level
        )

    def invitation(self) -> str:
        assert self.address
        code = in_pairs(self.address.code or "")
        # The address comes last and has no stop, so that it can be copied as it is.
        message = phrase("Code {code}, at {address}")
        return self._language.say(message, code=code, address=str(self.address))

    def standing(self, person: Person) -> str:
        return ", ".join(words.standing(self._language, self.roll, person)) if self.roll else ""

    def _greet(self, roll: Roll, is_past: bool) -> None:
        say, language = self._dialogue.say, self._language
        if self.is_host and self.address:  # An address is long to hear, and the menu has it.
            code = language.say("Code {code}.", code=in_pairs(self.address.code or ""))
            self._dialogue.say_as(self.invitation(), spoken=code)
        if roll.stage is Stage.LOBBY and self.menu.offers_a_name_early and self.me:
            say(language.say("You are called {name}. Name changes that.", name=self.me.name))
        if len(roll.people) > 1 and not (is_past and roll.stage is Stage.LOBBY):
            say(words.who_is_here(language, roll))
        if roll.stage is Stage.LOBBY and not (self.is_host or is_past):
            say(self.terms(roll))
            self._rules_told = roll.rules
        elif roll.timer:
            say(words.timer(language, roll.timer))

    def terms(self, roll: Roll) -> str:
        """What the next match will be."""
        language = self._language
        return sentences(
            self.bots(roll) if roll.bots else None,
            house_rules(language, roll.rules),
            answers.goal(language, roll.rules),
            words.timer(language, roll.timer) if roll.timer else None,
        )
