"""A bot at the table."""

import math

from uno_access.bots.bot import Bot
from uno_access.engine.moves import CallUno, Move
from uno_access.engine.order import Step
from uno_access.engine.view import View
from uno_access.table.seat import Attention, Update

_NEEDS_NO_TIME = Attention(heard_at=-math.inf, pause=0, reaction_time=0)


class BotSeat:
    wants_next_round = True

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._forgot = False

    def tell(self, update: Update) -> None:
        pass

    def attention(self) -> Attention:
        return _NEEDS_NO_TIME

    def follow_up(self, view: View) -> Move | None:
        if view.seat not in view.exposed:
            self._forgot = False
        elif not self._forgot:
            if self._bot.remembers_uno():
                return CallUno()
            self._forgot = True
        return self._bot.move(view) if view.my_step is Step.DRAWN else None

    def catches(self, view: View) -> bool:
        return self._bot.notices_missed_uno()

    def take_turn(self, view: View) -> Move:
        return self._bot.move(view)
