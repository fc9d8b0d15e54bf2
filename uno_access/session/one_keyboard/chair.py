"""One person's seat. While someone else has the keyboard, their news is kept for them."""

import math

from uno_access.engine.events import Resumed
from uno_access.engine.view import View
from uno_access.narration.prompts import prompt, uno_hint
from uno_access.narration.text import sentences
from uno_access.session.player import Player
from uno_access.session.session import Session
from uno_access.table.seat import Attention, PersonsSeat, Update, may_react


class Chair(PersonsSeat):
    view: View  # The present one. The player's own is as old as the last news that they had.

    def __init__(self, session: Session, player: Player, seat: int) -> None:
        self.session = session
        self.player = player
        self.seat = seat
        self.has_the_keyboard = False
        self.has_reacted = False
        self.wants_next_round = False
        self.missed: list[Update] = []
        self._may_jump_in = False

    @property
    def name(self) -> str:
        return self.player.names[self.seat]

    @property
    def is_owed_time(self) -> bool:
        """To call, catch or jump in. Handing the keyboard over for it tells no secret."""
        has_a_chance = may_react(self.view, self._may_jump_in)
        return has_a_chance and not self.has_reacted and self.view.turn is not None

    @property
    def has_heard_the_result(self) -> bool:
        return self.has_the_keyboard or (bool(self.view.match_winners) and not self.missed)

    def take_the_keyboard(self) -> None:
        """Only the present asks for anything: the prompts of the past are left out."""
        self.has_the_keyboard = True
        player, missed, self.missed = self.player, self.missed, []
        player.hold_the_table()
        ends_in_a_prompt = bool(missed) and missed[-1].moves_on
        for update in missed:
            is_the_present = ends_in_a_prompt and update is missed[-1]
            sets_the_scene = isinstance(update.events[0], Resumed)
            player.tell(update, is_past=not (is_the_present or sets_the_scene))
        dialogue, n = self.session.dialogue, player.narrator
        if not ends_in_a_prompt:
            dialogue.say(prompt(n, self.view))
        if self.is_owed_time and not self.view.my_step:
            dialogue.say(self._invitation())
        if dialogue.is_silent:
            dialogue.say(player.situation())

    def _invitation(self) -> str:
        """Why the keyboard has come out of turn, unless the news has just said so."""
        player, n = self.player, self.player.narrator
        has_no_twin = self._may_jump_in and not self.view.can_jump_in
        has_no_way_on = player.keeps_the_table_waiting or self.seat in self.view.exposed
        return sentences(
            None if n.full else uno_hint(n, self.view),
            n.say("Nothing to jump in with.") if has_no_twin else None,
            None if has_no_way_on or n.brief else player.way_on(),
        )

    # The seat, as the table sees it.

    def tell(self, update: Update) -> None:
        self.view = update.view
        if not update.is_an_answer:
            self._may_jump_in = update.awaits_reaction
        if update.moves_on:
            self.has_reacted = self.wants_next_round = False
        if self.has_the_keyboard:
            self.player.tell(update)
        else:
            self.missed.append(update)

    def attention(self) -> Attention | None:
        if self.has_the_keyboard:
            return self.player.attention()
        # Their time starts only when they have the keyboard.
        is_awaited = self.is_owed_time or self.view.my_step
        return Attention(0, 0, math.inf if is_awaited and not self.has_reacted else 0)
