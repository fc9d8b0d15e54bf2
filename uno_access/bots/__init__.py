"""Computer players, by level. A bot is given one seat's view and nothing else."""

from uno_access.bots.bot import Bot
from uno_access.bots.easy import EasyBot, RandomBot
from uno_access.bots.hard import HardBot
from uno_access.bots.normal import NormalBot

LEVELS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
LEVELS_AND_YARDSTICK: dict[str, type[Bot]] = {**LEVELS, "random": RandomBot}
