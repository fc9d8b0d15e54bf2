"""Computer players, by level. A bot is given one seat's view and nothing else."""

from uno_access.bots.bot import Bot
from uno_access.bots.easy import EasyBot
from uno_access.bots.normal import NormalBot

LEVELS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot}
