"""These sentences say what a shared table's next match will be."""

from uno_access.narration import answers
from uno_access.narration.language import Language
from uno_access.narration.rules import house_rules
from uno_access.narration.text import sentences
from uno_access.room import words
from uno_access.room.notices import Roll
from uno_access.session.menus.setting import level_name


def terms(language: Language, roll: Roll) -> str:
    return sentences(
        bots_in(language, roll) if roll.bots else None,
        house_rules(language, roll.rules),
        answers.goal(language, roll.rules),
        words.timer(language, roll.timer) if roll.timer else None,
    )


def bots_in(language: Language, roll: Roll) -> str:
    if not roll.bots:
        return language.say("No bots.")
    level = level_name(language, roll.level)
    return language.count("{count} bot, {level}.", "{count} bots, {level}.", roll.bots, level=level)
