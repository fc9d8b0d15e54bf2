"""`uno-access braille`: cards as Unicode braille."""

from collections.abc import Iterator, Sequence

from uno_access.cli.flags import Options
from uno_access.engine.rules import Rules
from uno_access.narration.cards import Style, card_name
from uno_access.narration.vocabulary import read_card, split_card
from uno_access.outputs.braille.languages import translator_for
from uno_access.outputs.braille.liblouis import BLANK
from uno_access.outputs.braille.windows import windows


def run(options: Options) -> None:
    language, edition = options.language, (options.rules or Rules()).edition
    cards = [read_card(language, text, edition) for text in _card_texts(options.operands)]
    translator = translator_for(language, options.table)
    style = options.style or Style.WORDS
    hand = [translator.cells(card_name(language, card, style)) for card in cards]
    print("\n".join(windows(hand, options.cells)) if options.cells else BLANK.join(hand))


def _card_texts(words: Sequence[str]) -> Iterator[str]:
    """A card may be one argument, or run over several as in `red 5`."""
    while words:
        text, words = split_card(words) or (words[0], words[1:])
        yield text
