"""A `KeyboardSeat` keeps one person's news for them while someone else has the keyboard."""

import math

from uno_access.engine.events import Resumed
from uno_access.engine.view import View
from uno_access.narration.prompts import prompt, uno_hint
from uno_access.narration.text import sentences
from uno_access.session.match.player import Player
from uno_access.session.personal import PersonalSession
from uno_access.table.seat import Attention, PersonsSeat, Update


class KeyboardSeat(PersonsSeat):
    view: View  # The present one. The player's own is as old as the last news that they had.
    _news: Update  # The latest that was not just an answer.

    def __init__(self, person: PersonalSession, player: Player, number: int) -> None:
        self.person = person
        self.player = player
        self.number = number
        self.name = player.names[number]
        self.has_the_keyboard = self.has_reacted = self.wants_next_round = False
        self._missed: list[Update] = []

    @property
    def is_owed_time(self) -> bool:
        """Return whether they have yet to have their time to call, catch or jump in."""
        return self._news.gives_time_to_react and not self.has_reacted

    @property
    def has_heard_the_result(self) -> bool:
        return self.has_the_keyboard or (bool(self.view.match_winners) and not self._missed)

    def take_the_keyboard(self) -> None:
        """Tell what they have missed, without the prompts that are no longer true."""
        self.has_the_keyboard = True
        player, missed, self._missed = self.player, self._missed, []
        player.hold_the_table()
        ends_in_a_prompt = bool(missed) and missed[-1].moves_on
        for update in missed:
            is_the_present = ends_in_a_prompt and update is missed[-1]
            sets_the_scene = isinstance(update.events[0], Resumed)
            player.tell(update, is_past=not (is_the_present or sets_the_scene))
        dialogue = self.person.dialogue
        if not ends_in_a_prompt:
            dialogue.say(prompt(player.narrator, self.view))
        if self.is_owed_time and not self.view.my_step:
            dialogue.say(self._why_out_of_turn())
        if dialogue.is_silent:
            dialogue.say(player.situation())
        player.follow_preferences()

    def _why_out_of_turn(self) -> str:
        """Return why the keyboard has come out of turn, unless the news has just said so."""
        player, n = self.player, self.player.narrator
        has_no_twin = self._news.awaits_reaction and not self.view.can_jump_in
        has_no_way_on = player.keeps_the_table_waiting or self.number in self.view.exposed
        return sentences(
            None if n.full else uno_hint(n, self.view),
            n.say("Nothing to jump in with.") if has_no_twin else None,
            None if has_no_way_on or n.brief else player.way_on(),
        )

    # The seat, as the table sees it.

    def tell(self, update: Update) -> None:
        self.view = update.view
        if not update.is_an_answer:
            self._news = update
        if update.moves_on:
            self.has_reacted = self.wants_next_round = False
        if self.has_the_keyboard:
            self.player.tell(update)
        else:
            self._missed.append(update)

    def attention(self) -> Attention | None:
        if self.has_the_keyboard:
            return self.player.attention()
        # Their time starts only when they have the keyboard.
        is_awaited = self.is_owed_time or self.view.my_step
        return Attention(0, 0, math.inf if is_awaited and not self.has_reacted else 0)
