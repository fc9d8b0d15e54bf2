"""This package holds the computer players. A bot gets one seat's view and events, and no more."""

from uno_access.bots.bot import Bot
from uno_access.bots.easy import EasyBot, RandomBot
from uno_access.bots.hard import HardBot
from uno_access.bots.normal import NormalBot

LEVELS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
LEVELS_AND_RANDOM: dict[str, type[Bot]] = {**LEVELS, "random": RandomBot}
