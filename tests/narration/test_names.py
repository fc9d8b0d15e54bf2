import pytest

from tests.helpers import EN, UZ
from uno_access.narration.errors import BadInputError
from uno_access.narration.names import read_new_name
from uno_access.narration.text import printable


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "1 to 30 characters"),
        ("x" * 31, "1 to 30 characters"),
        ("A: B", "colon"),
        ("\x1b[2J", '"\\?\\[2J" has a colon or an invisible character'),
        ("Red", "is a colour"),
        ("koʻk", "is a colour"),
        ("O‘TKIR", "Two players"),
    ],
)
def test_names_that_are_refused(name, cause):
    with pytest.raises(BadInputError, match=cause):
        read_new_name(EN, name, taken=["O'tkir"])


def test_a_name_keeps_its_own_spelling():
    assert read_new_name(UZ, "  Gʻulom   {aka} ") == "Gʻulom {aka}"


@pytest.mark.parametrize(
    "name",
    ["Ali 🧑\u200d🦯", "❤\ufe0f", "\U0001faea", "🏴\U000e0067\U000e0062\U000e007f", "علی\u200cرضا"],
    ids=ascii,
)
def test_joined_and_new_emoji_arrive_as_typed(name):
    assert read_new_name(EN, name) == printable(name) == name


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u2800", "\ufe0f", "\u200d\u200b"], ids=ascii)
def test_a_name_must_be_visible(name):
    with pytest.raises(BadInputError, match="only invisible characters"):
        read_new_name(EN, name)


def test_what_cannot_be_seen_makes_no_other_name():
    with pytest.raises(BadInputError, match="Two players"):
        read_new_name(EN, "A\u200dli", taken=["Ali"])


def test_only_what_a_terminal_obeys_or_what_reorders_a_line_is_taken_out():
    assert printable("a\x1b\x9b\u202e\u2067\u200f\ud800b") == "a??????b"


@pytest.mark.parametrize("name", ["Kuk", "Кизил", "Sarik"])
def test_a_colour_as_a_russian_keyboard_has_it_is_still_a_name(name):
    assert read_new_name(EN, name) == name
