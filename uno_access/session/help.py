"""Help, as lines to read one at a time. The keys and typed words come from the command table."""

from uno_access.engine.cards import NUMBERS, Card, Face
from uno_access.engine.custom import CUSTOM_FACES
from uno_access.engine.options import ChallengeRule
from uno_access.engine.rules import Rules
from uno_access.narration.answers import goal
from uno_access.narration.cards import Style, card_name, color_name, face_name
from uno_access.narration.language import Language, phrase
from uno_access.narration.rules import custom_card, meaning
from uno_access.narration.text import sentences
from uno_access.session.commands import AT_A_SHARED_TABLE, Command
from uno_access.session.keymap import Keymap
from uno_access.session.keys import key_name

_CARDS = {
    Face.SKIP: phrase("{card}: the next player loses the turn."),
    Face.REVERSE: phrase("{card}: play changes direction. With two players it also skips."),
    Face.DRAW_TWO: phrase("{card}: the next player draws two and loses the turn."),
    Face.WILD: phrase("{card}: it always fits, and you pick the colour."),
    Face.WILD_DRAW_FOUR: phrase("{card}: the next player draws four and loses the turn."),
    Face.SHUFFLE_HANDS: phrase("{card}: all hands are gathered and dealt again."),
}
_HOUSE_RULES = (
    "stacking",
    "seven_zero",
    "jump_in",
    "draw_until_playable",
    "force_play",
    "shuffle_wins",
    "partners",
)


def keys(language: Language, keymap: Keymap) -> list[str]:
    return list(keys_by_command(language, keymap).values())


def keys_by_command(language: Language, keymap: Keymap) -> dict[Command, str]:
    return {
        command: _entry(
            language.one_of([key_name(language, key) for key in keymap.keys(command)]),
            language.say(command.purpose),
        )
        for command in Command
        if command.keys
    }


def braille_keys(language: Language, keymap: Keymap) -> list[str]:
    return [
        language.say("Pan right to read on. Left of the hand is the top card."),
        language.say("A routing key selects a card, and a second press plays it."),
        language.say("Dot 8 is Enter."),
        *(
            _entry(keymap.name(language, command, in_braille=True), language.say(command.purpose))
            for command in Command
            if command.keys
        ),
    ]


def typed_commands(language: Language, is_shared: bool = False) -> list[str]:
    commands = (c for c in Command if c.words and (is_shared or c not in AT_A_SHARED_TABLE))
    lines = [_entry(command.word(language), language.say(command.purpose)) for command in commands]
    return [*lines, language.say("When a round starts on a wild, name its colour: color red.")]


def rules(language: Language, rules: Rules) -> list[str]:
    faces = {card.face for card in rules.edition.deck}
    return [
        language.say("Be the first to play all your cards."),
        language.say("A card fits if its colour or its face matches the top card."),
        language.say("Instead of playing you may draw one card, then play that card or pass."),
        *(
            language.say(line, card=face_name(language, face))
            for face, line in _CARDS.items()
            if face in faces
        ),
        *(custom_card(language, rules, face) for face in rules.written),
        *_blank_cards(language, rules),
        *_challenge(language, rules.challenge),
        *(line for key in _HOUSE_RULES if (line := meaning(language, key, getattr(rules, key)))),
        _uno(language, rules),
        sentences(meaning(language, "scoring", rules.scoring), goal(language, rules)),
    ]


def braille_signs(language: Language, rules: Rules) -> list[str]:
    edition = rules.edition
    example = Card(edition.colors[0], Face.FIVE)
    faces = [face for face in Face if face in edition.points and face not in NUMBERS]
    return [
        language.say("The braille line has the top card, a colon, and then your hand."),
        language.say(
            "In short, a card is its colour's letter and its face: {code} is {card}.",
            code=card_name(language, example, Style.SHORT),
            card=card_name(language, example),
        ),
        *(
            _entry(color_name(language, color, Style.SHORT), color_name(language, color))
            for color in edition.colors
        ),
        *(_entry(face_name(language, f, Style.SHORT), face_name(language, f)) for f in faces),
        language.say("In compact, a card is two cells. A digit is low, with no number sign."),
        *(_entry(face_name(language, f, Style.COMPACT), face_name(language, f)) for f in faces),
        *(
            _entry(compact, color_name(language, color))
            for color in edition.colors
            if (compact := color_name(language, color, Style.COMPACT))
            != color_name(language, color, Style.SHORT)
        ),
        language.say("On a BRLTTY display, dots 7 and 8 lie under the cards that fit."),
        language.say("The selected card has dot 8 before it and dot 7 after it."),
        language.say("Where there is room, a full cell and the top card end the line."),
    ]


def _entry(sign: str, meaning: str) -> str:
    return f"{sign}: {meaning}."


def _blank_cards(language: Language, rules: Rules) -> list[str]:
    blank = (face in rules.edition.points and face not in rules.written for face in CUSTOM_FACES)
    return [language.say("A wild custom card with no rule is a plain wild.")] if any(blank) else []


def _challenge(language: Language, rule: ChallengeRule) -> list[str]:
    bluff = language.say("A wild draw four is a bluff if its player holds the current colour.")
    cost = meaning(language, "challenge", rule)
    return [] if rule is ChallengeRule.OFF or cost is None else [bluff, cost]


def _uno(language: Language, rules: Rules) -> str:
    return meaning(language, "uno", rules.uno) or language.say(
        "Call UNO with one or two cards. Caught with one card and no call, you draw {count}.",
        count=rules.uno_penalty,
    )
