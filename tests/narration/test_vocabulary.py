import pytest

from tests.helpers import card
from uno_access.engine.rules import Rules
from uno_access.narration.cards import Style, card_name
from uno_access.narration.language import languages


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_whatever_form_of_a_card_is_shown_can_be_typed(language, style):
    for shown in Rules().edition.deck:
        assert card(card_name(language, shown, style)) == shown


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("  RED   5 ", "r5"),
        ("red five", "r5"),
        ("Blue Draw 2", "b+2"),
        ("g +2", "g+2"),
        ("+4", "wi+4"),
        ("y5", "y5"),
        ("ya5", "g5"),
        ("s5", "y5"),
        ("Yovvoyi: to'rtta ko'tarish", "wi+4"),
        ("КЎК етти", "b7"),
        *((f"ko{apostrophe}k 7", "b7") for apostrophe in "'ʻʼ‘’`"),
    ],
)
def test_spellings(typed, code):
    assert card(typed).code == code
