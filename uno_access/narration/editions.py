"""This module holds each edition's title, its names for cards, and the rules that are its alone."""

from collections.abc import Mapping
from typing import NamedTuple

from uno_access.engine.cards import Face
from uno_access.engine.editions import EDITIONS
from uno_access.engine.options import ChallengeRule, Stacking
from uno_access.narration.language import phrase


class EditionWords(NamedTuple):
    title: str
    summary: str
    announcement: str | None = None  # As a match starts. With none, it counts as a house rule.
    faces: Mapping[Face, str] = {}  # In place of their usual names.
    rules: tuple[str, ...] = ()
    meanings: Mapping[tuple[str, object], str] = {}  # Of options, in place of the usual ones.


WORDS = {
    EDITIONS["standard"]: EditionWords(
        phrase("standard"), phrase("112 cards, with shuffle hands and three custom cards.")
    ),
    EDITIONS["classic"]: EditionWords(phrase("classic"), phrase("108 cards.")),
    EDITIONS["flip"]: EditionWords(
        phrase("Flip"),
        phrase("Cards have a light side and a dark side."),
        phrase("UNO Flip."),
        rules=(
            phrase("Cards have two sides. The dark one is pink, teal, orange and purple."),
            phrase("You may ask for the backs of the others' cards, but not of your own."),
        ),
        meanings={
            ("stacking", Stacking.SAME): phrase(
                "Answer a draw card with one like it, and the next player faces the total. "
                "Wild draw colour never stacks."
            ),
            ("stacking", Stacking.ANY): phrase(
                "Answer a draw card with any that fits, and the next player faces the total. "
                "Wild draw colour never stacks."
            ),
            ("challenge", ChallengeRule.OFFICIAL): phrase(
                "Challenged, a bluffer takes the draw. A wrong challenger takes it, and two more."
            ),
            ("challenge", ChallengeRule.STRICT): phrase(
                "Challenged, a bluffer takes the draw and two more, and misses a turn. "
                "A wrong challenge is free."
            ),
            ("challenge", ChallengeRule.OFF): phrase("A wild draw card can always be played."),
        },
    ),
    EDITIONS["no-mercy"]: EditionWords(
        phrase("No Mercy"),
        phrase("Large draws that stack, and 25 cards put you out."),
        phrase("UNO No Mercy: 25 cards put you out."),
        rules=(
            phrase("Answer a draw card with any that is worth as much, or draw the total."),
            phrase("With 25 cards you are out of the round, and count as 250 points."),
        ),
    ),
    EDITIONS["all-wild"]: EditionWords(
        phrase("All Wild"),
        phrase("No colours, and every card fits."),
        phrase("UNO All Wild: every card fits."),
        faces={  # To say "wild" of every card would tell nothing.
            Face.WILD_REVERSE: phrase("reverse"),
            Face.WILD_SKIP: phrase("skip"),
            Face.WILD_SKIP_TWO: phrase("skip two"),
            Face.WILD_DRAW_TWO: phrase("draw two"),
            Face.WILD_DRAW_FOUR: phrase("draw four"),
            Face.WILD_TARGETED_DRAW_TWO: phrase("targeted two"),
            Face.WILD_FORCED_SWAP: phrase("swap"),
        },
    ),
    EDITIONS["attack"]: EditionWords(
        phrase("Attack"), phrase("A launcher fires cards at you, or none."), phrase("UNO Attack.")
    ),
    EDITIONS["junior"]: EditionWords(
        phrase("Junior"),
        phrase("Animals and five cards, for children."),
        phrase("UNO Junior."),
        faces={
            # Translators: this and the next eight are a number and then its animal, in one word.
            Face.ZERO: phrase("0 panda"),
            Face.ONE: phrase("1 lion"),
            Face.TWO: phrase("2 rabbit"),
            Face.THREE: phrase("3 monkey"),
            Face.FOUR: phrase("4 elephant"),
            Face.FIVE: phrase("5 fish"),
            Face.SIX: phrase("6 turtle"),
            Face.SEVEN: phrase("7 owl"),
            Face.EIGHT: phrase("8 fox"),
        },
        rules=(phrase("Each number has its animal."),),
    ),
}
