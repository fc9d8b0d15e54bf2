"""Cards, colours and names as people type them, in any of the languages."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from uno_access.engine.cards import NUMBERS, USUAL_COLORS, Card, Color, Face
from uno_access.engine.editions import EDITIONS
from uno_access.engine.editions.edition import Edition
from uno_access.engine.rules import Rules
from uno_access.narration.cards import (
    Naming,
    Style,
    card_name,
    card_nickname,
    color_name,
    face_name,
)
from uno_access.narration.editions import WORDS
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, languages, phrase
from uno_access.narration.text import folded, quoted, tidy
from uno_access.narration.uzbek import to_latin

LONGEST_NAME = 30
_MOST_WORDS_IN_A_CARD = 6

_NUMBER_WORDS = phrase("zero, one, two, three, four, five, six, seven, eight, nine")
_OTHER_SPELLINGS = {
    # Translators: this and those after it list other ways to type a card, with commas between.
    Face.DRAW_TWO: phrase("draw 2, plus 2, plus two"),
    Face.WILD_DRAW_FOUR: phrase("wild draw 4, wild +4, wild plus 4, draw four, draw 4, +4"),
    Face.DRAW_ONE: phrase("draw 1, plus 1"),
    Face.DRAW_FOUR: phrase("draw 4, plus 4"),
    Face.DRAW_FIVE: phrase("draw 5, plus 5"),
    Face.HIT_TWO: phrase("hit 2"),
    Face.WILD_SKIP_TWO: phrase("wild skip 2, skip 2"),
    Face.WILD_DRAW_TWO: phrase("wild draw 2, wild +2, draw 2, +2"),
    Face.WILD_TARGETED_DRAW_TWO: phrase("targeted draw two, targeted draw 2, targeted"),
    Face.WILD_REVERSE_DRAW_FOUR: phrase("wild reverse draw 4, wild reverse +4"),
    Face.WILD_DRAW_SIX: phrase("wild draw 6, wild +6, draw 6, +6"),
    Face.WILD_DRAW_TEN: phrase("wild draw 10, wild +10, draw 10, +10"),
    Face.WILD_DRAW_COLOR: phrase("wild draw color, draw color"),
    Face.WILD_ROULETTE: phrase("wild color roulette, wild colour roulette"),
    Face.WILD_FORCED_SWAP: phrase("forced swap"),
    Face.SHUFFLE_HANDS: phrase("wild shuffle, shuffle hands, shuffle"),
    Face.CUSTOM_1: phrase("wild customizable 1, custom 1"),
    Face.CUSTOM_2: phrase("wild customizable 2, custom 2"),
    Face.CUSTOM_3: phrase("wild customizable 3, custom 3"),
}


def spelling(text: str) -> str:
    """What is left of typed words without script, case, spaces and punctuation."""
    return "".join(sign for sign in to_latin(folded(text)) if sign not in " ',.:;!-_")


def example_card(edition: Edition) -> Card:
    return Card(edition.colors[0], Face.FIVE) if edition.colors else edition.cards[1]


def read_card(language: Language, text: str, edition: Edition) -> Card:
    card = _cards(edition).get(spelling(text)) or _any_card().get(spelling(text))
    if card is None:
        example = example_card(edition)
        raise BadInputError(
            language.say(
                "{text} is not a card. Write a colour and a face, such as {code} or {card}.",
                text=quoted(text),
                code=card_name(language, example, Style.SHORT),
                card=card_name(language, example),
            )
        )
    if card not in edition.cards:
        raise BadInputError(
            language.say(
                "{card} is not in the {edition} deck. Use another card or other rules.",
                card=card_name(language, card),
                edition=edition.name,
            )
        )
    return card


def split_card(
    words: Sequence[str], edition: Edition, of_any_edition: bool = True
) -> tuple[str, Sequence[str]] | None:
    """The longest start of `words` that is a card, and the words after it."""
    for end in range(min(len(words), _MOST_WORDS_IN_A_CARD), 0, -1):
        typed = spelling(text := " ".join(words[:end]))
        if typed in _cards(edition) or (of_any_edition and typed in _any_card()):
            return text, words[end:]
    return None


@lru_cache(maxsize=16)
def naming_of(rules: Rules) -> Naming:
    """A custom card keeps its usual name if its own would be mistaken for another card."""
    names = {face: _without_wild(rule.name, rules.edition) for face, rule in rules.written.items()}
    spellings = [spelling(name) for name in names.values()]
    written = {
        face: name
        for face, name in names.items()
        if spellings.count(spelling(name)) == 1
        and not find_color(name, rules.edition.all_colors)
        and not any(text in _cards(rules.edition) for text in _written_spellings(name))
    }
    return Naming(written, WORDS[rules.edition].faces)


def with_card_codes(words: Sequence[str], rules: Rules) -> list[str]:
    """`words`, with a code in place of a custom card's own name at their start."""
    written = naming_of(rules).written
    after_a_real_card = (split_card(words, rules.edition, of_any_edition=False) or ("", words))[1]
    shortest = len(words) - len(after_a_real_card)
    for end in range(min(len(words), LONGEST_NAME), shortest, -1) if written else ():
        typed = spelling(" ".join(words[:end]))
        for face, name in written.items():
            if typed in _written_spellings(name):
                return [face.value, *words[end:]]
    return list(words)


def _without_wild(name: str, edition: Edition) -> str:
    """Since "wild" is said before it."""
    first, _, rest = name.partition(" ")
    return rest if rest and _cards(edition).get(spelling(first)) == Card(None, Face.WILD) else name


def _written_spellings(name: str) -> set[str]:
    card, naming = Card(None, Face.CUSTOM_1), Naming({Face.CUSTOM_1: name})
    full_names = (card_name(language, card, naming=naming) for language in languages().values())
    return set(map(spelling, (name, *full_names)))


def color_word(text: str, among: Sequence[Color]) -> Color | None:
    color = _color_words().get(spelling(text))
    return color if color in among else None


def find_color(text: str, among: Sequence[Color]) -> Color | None:
    """A colour's name, or its letter as in a card's short name."""
    color = color_word(text, among) or _color_letters().get(spelling(text))
    return color if color in among else None


def color_keys(language: Language, colors: Sequence[Color]) -> dict[str, Color]:
    """Each colour's initial, or its letter where an earlier one has that initial."""
    keys: dict[str, Color] = {}
    for color in colors:
        names = (color_name(language, color, style) for style in (Style.WORDS, Style.SHORT))
        free = (key for name in names if (key := language.initial(name)) not in keys)
        keys[next(free, color.code)] = color
    return keys


def read_color(language: Language, text: str, edition: Edition) -> Color:
    """Where there are no colours, one can still be read, and the move is then refused."""
    colors = edition.all_colors or USUAL_COLORS
    if color := find_color(text, colors):
        return color
    raise BadInputError(
        language.say(
            "{text} is not a colour. Choose {choices}.",
            text=quoted(text),
            choices=language.one_of([color_name(language, color) for color in colors]),
        )
    )


def find_player(text: str, names: Sequence[str]) -> int | None:
    return next((seat for seat, name in enumerate(names) if folded(name) == folded(text)), None)


def read_player(language: Language, text: str, names: Sequence[str]) -> int:
    if (seat := find_player(text, names)) is not None:
        return seat
    raise BadInputError(
        language.say(
            "No player is called {text}. Choose {choices}.",
            text=quoted(text),
            choices=language.one_of(names),
        )
    )


def read_new_name(
    language: Language, text: str, taken: Sequence[str] = (), colors: Sequence[Color] = USUAL_COLORS
) -> str:
    """A saved name may be a colour of a later edition, so those count only where they are given."""
    name = tidy(text)
    if not 1 <= len(name) <= LONGEST_NAME:
        problem = phrase("The name {text} must have 1 to {most} characters. Choose another.")
    elif ":" in name or not name.isprintable():
        problem = phrase("The name {text} has a colon or an invisible character. Leave it out.")
    elif color_word(name, colors):
        problem = phrase("The name {text} is a colour. Choose another.")
    elif find_player(name, taken) is not None:
        problem = phrase("Two players are called {text}. Give one of them another name.")
    else:
        return name
    raise BadInputError(language.say(problem, text=quoted(text), most=LONGEST_NAME))


def read_names(language: Language, text: str) -> tuple[str, ...]:
    """Of several people, with commas between."""
    names: list[str] = []
    sizes = Rules().table_sizes
    if len(parts := [part for part in text.split(",") if part.strip()]) not in sizes:
        message = phrase("Give {least} to {most} names with commas between, such as {example}.")
        raise BadInputError(
            language.say(message, least=sizes[0], most=sizes[-1], example="Ali,Bea")
        )
    for part in parts:
        names.append(read_new_name(language, part, names))
    return tuple(names)


@cache
def _color_words() -> dict[str, Color]:
    return _colors_in(Style.WORDS)


@cache
def _color_letters() -> dict[str, Color]:
    return _colors_in(Style.SHORT)


def _colors_in(style: Style) -> dict[str, Color]:
    # English is first among the languages, and its letters are the card codes, so it must win.
    return {
        spelling(color_name(language, color, style)): color
        for language in reversed(languages().values())
        for color in Color
    }


@cache
def _cards(edition: Edition) -> dict[str, Card]:
    return _by_spelling(edition.cards, Naming(renamed=WORDS[edition].faces))


@cache
def _any_card() -> dict[str, Card]:
    """So that another edition's card can be refused by name. Signs are one edition's alone."""
    cards = dict.fromkeys(card for edition in EDITIONS.values() for card in edition.cards)
    return _by_spelling([*cards][::-1], Naming(), (Style.WORDS, Style.SHORT))


def _by_spelling(
    cards: Sequence[Card], naming: Naming, styles: Sequence[Style] = tuple(Style)
) -> dict[str, Card]:
    faces = {
        face: set(map(spelling, _face_spellings(face, naming, styles)))
        for face in {card.face for card in cards}
    }
    colors = _color_words() | _color_letters()
    return {
        start + end: card
        for card in cards
        for start in _starts(card, colors)
        for end in faces[card.face]
    }


def _starts(card: Card, colors: dict[str, Color]) -> Iterable[str]:
    return [""] if card.is_wild else [text for text in colors if colors[text] is card.color]


def _face_spellings(face: Face, naming: Naming, styles: Sequence[Style]) -> Iterator[str]:
    for language in languages().values():
        yield from (face_name(language, face, style) for style in styles)
        yield (name := face_name(language, face, naming=naming))
        yield card_nickname(language, Card(None, face), naming)
        if face in NUMBERS:
            yield language.words(_NUMBER_WORDS)[int(face)]
            yield name.split()[-1]  # Its animal, if it has one.
        if face in _OTHER_SPELLINGS:
            yield from language.words(_OTHER_SPELLINGS[face])
