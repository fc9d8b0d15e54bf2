import pytest

from tests.helpers import EN, UZ, card
from uno_access.engine.cards import Color
from uno_access.engine.moves import CallUno, Challenge, Draw, NameColor, Play
from uno_access.engine.rules import PRESETS
from uno_access.narration.errors import BadInputError
from uno_access.session.commands import Command
from uno_access.session.typed import LineParser


def reader(language=EN):
    return LineParser(language, PRESETS["classic"], ("Ali", "O'tkir aka", "B"))


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("  PLAY  Red 5 ", Play(card("r5"))),
        ("red draw two", Play(card("r+2"))),
        ("play wild draw four green", Play(card("wi+4"), Color.GREEN)),
        ("play wi b", Play(card("wi"), Color.BLUE)),
        ("play r7 B", Play(card("r7"), None, 2)),
        ("play r7 oʻtkir  AKA", Play(card("r7"), None, 1)),
        ("play wi red Ali", Play(card("wi"), Color.RED, 0)),
        ("tashlash yovvoyi ko‘k", Play(card("wi"), Color.BLUE)),
        ("colour 3", NameColor(Color.GREEN)),
        ("yashil", NameColor(Color.GREEN)),
        ("color", Command.COLOR),
        ("Кўтариш", Draw()),
        ("eʼtiroz", Challenge()),
        ("UNO!", CallUno()),
    ],
)
def test_what_is_meant(line, meant):
    assert reader().line(line) == meant


def test_a_lone_letter_is_the_players_own_initial_but_not_in_a_file():
    assert reader(UZ).line("rang y") == NameColor(Color.GREEN)
    assert reader(UZ).move("color y") == NameColor(Color.YELLOW)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("drwa", '"drwa" is not a command. Did you mean "draw"?'),
        ("play r55", '"r55" is not a card. Write a colour and a face, such as r5 or red 5.'),
        ("play wi pink", '"pink" is not a colour. Choose red, yellow, green or blue.'),
        ("play wild 4", '"4" is not a colour. Choose red, yellow, green or blue.'),
        ("play r7 Zed", 'No player is called "Zed". Choose Ali, O\'tkir aka or B.'),
        ("draw 2", '"draw" takes nothing after it. Leave out "2".'),
        ("wish", "Wild shuffle hands is not in the classic deck. Use another card or other rules."),
        ("x" * 201, "That is too long. Keep to 200 characters."),
    ],
)
def test_what_is_wrong(line, message):
    with pytest.raises(BadInputError) as caught:
        reader().line(line)
    assert str(caught.value) == message
