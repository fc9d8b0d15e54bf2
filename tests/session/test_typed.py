import pytest

from tests.helpers import EN, UZ, Game, card, uno_access, write_position
from uno_access.engine.cards import Color
from uno_access.engine.moves import CallUno, Challenge, Draw, NameColor, Play
from uno_access.engine.rules import PRESETS
from uno_access.narration.errors import BadInputError
from uno_access.session.commands import Command
from uno_access.session.typed import DrawCount, LineParser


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
        ("draw 4", DrawCount(4, card("wi+4"))),
        ("ko'tarish to'rt", DrawCount(4, card("wi+4"))),
        ("draw two", DrawCount(2, None)),
        ("draw 12", DrawCount(12, None)),
        ("7 blue", Play(card("b7"))),
        ("play seven red Ali", Play(card("r7"), None, 0)),
        ("draw two red", Play(card("r+2"))),
        ("green wild", Play(card("wi"), Color.GREEN)),
        ("yashil yovvoyi", Play(card("wi"), Color.GREEN)),
        ("play blue wild draw four", Play(card("wi+4"), Color.BLUE)),
        ("кук 7", Play(card("b7"))),
        ("кизил 5", Play(card("r5"))),
        ("к5", Play(card("b5"))),
        ("сарик", NameColor(Color.YELLOW)),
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
        ("xyzzy", '"xyzzy" is not a command. For the commands, type "help".'),
        ("в7", '"в7" is not a card. Write a colour and a face, such as r5 or red 5.'),
        ("play r55", '"r55" is not a card. Write a colour and a face, such as r5 or red 5.'),
        ("play wi pink", '"pink" is not a colour. Choose red, yellow, green or blue.'),
        ("play wild 4", '"4" is not a colour. Choose red, yellow, green or blue.'),
        ("play r7 Zed", 'No player is called "Zed". Choose Ali, O\'tkir aka or B.'),
        ("draw it", '"draw" takes nothing after it. Leave out "it".'),
        ("wish", "Wild shuffle hands is not in the classic deck. Use another card or other rules."),
        ("x" * 201, "That is too long. Keep to 200 characters."),
    ],
)
def test_what_is_wrong(line, message):
    with pytest.raises(BadInputError) as caught:
        reader().line(line)
    assert str(caught.value) == message


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("uno play b7", ["uno", "play b7"]),
        ("UNO! blue 7", ["UNO!", "blue 7"]),
        ("play wi red uno", ["play wi red", "uno"]),
        ("7 blue uno", ["7 blue", "uno"]),
        ("уно ташлаш кўк 7", ["уно", "ташлаш кўк 7"]),
        *((line, [line]) for line in ("uno", "b7", "", "uno uno", "play uno", "say uno", "uno hi")),
    ],
)
def test_a_call_and_a_play_in_one_line(line, parts):
    assert reader().parts(line) == parts


def test_a_file_gives_no_count_with_a_draw():
    with pytest.raises(BadInputError) as caught:
        reader().move("draw 2")
    assert str(caught.value) == '"draw" takes nothing after it. Leave out "2".'


def test_a_player_called_uno_is_still_chosen():
    parser = LineParser(EN, PRESETS["party"], ("Ali", "Uno", "Mr Uno"))
    assert parser.parts("play r7 uno") == ["play r7 uno"]
    assert parser.parts("r7 mr uno") == ["r7 mr uno"]
    assert parser.parts("uno r7 uno") == ["uno", "r7 uno"]


TYPED = {"rules": "classic", "discard": "b5", "pile": "y8 y6 y4 y3 y2", "Bea": "g7 wi+4 y2 y9"}


@pytest.mark.parametrize("line", ["uno play b7", "uno 7 blue"])
def test_a_call_and_a_play_on_one_line_are_made_in_that_order(line, tmp_path):
    keys = {"Ali": "b7 r1"} | TYPED
    assert Game(**keys).type(line).startswith("You call UNO! You play blue 7.")
    done = uno_access("play", "--position", write_position(tmp_path, **keys), typed=f"{line}\n")
    assert "You call UNO!\nYou play blue 7.\n" in done.stdout


@pytest.mark.parametrize(
    ("line", "moves", "heard"),
    [
        (
            "draw 4",
            ["Ali: play r5", "Bea: play wi+4 red"],
            "You draw yellow 8, yellow 6, yellow 4 and",
        ),
        ("draw 4", [], "Did you mean the card? Then type: play wild draw four"),
        ("draw 2", [], "You cannot draw 2. To draw, type: draw"),
        ("draw 1", [], "You draw yellow 8."),
    ],
)
def test_a_draw_with_a_number_takes_only_the_cards_that_are_due(line, moves, heard):
    assert Game(moves=moves, Ali="r5 wi+4 r1 r2", **TYPED).type(line).startswith(heard)


def test_a_command_can_be_typed_on_a_russian_keyboard():
    assert Game(Ali="b7 r1", **TYPED).type("кул") == "2 cards: red 1; blue 7."
