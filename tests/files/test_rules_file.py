import pytest

from tests.helpers import EN, ROOT, UZ
from uno_access.engine.options import ChallengeRule, Scoring, UnoRule
from uno_access.engine.rules import PRESETS, Rules
from uno_access.files.rules_file import read_rules
from uno_access.narration.errors import BadInputError


def read(folder, content, language=EN):
    path = folder / "rules.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_rules(language, str(path))


def test_format_1_still_opens():
    assert read_rules(EN, str(ROOT / "tests/samples/rules-1.toml")) == Rules(
        scoring=Scoring.ELIMINATION,
        target=250,
        lone_zero=50,
        challenge=ChallengeRule.ENFORCED,
        uno=UnoRule.AUTO,
        uno_penalty=4,
        hand_size=5,
        shuffle_wins=True,
    )


def test_a_preset_by_name():
    assert read_rules(EN, " Uzbek") is PRESETS["uzbek"]


TEXT = 'preset = "quick"\nhand_size = 5\nshuffle_wins = true\n'


@pytest.mark.parametrize(
    "content",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        ' Preset = " QUICK "\nHand-Size = "5"\nSHUFFLE_WINS = True',
        "preset\xa0= “quick”\nhand_size = 5.0\nshuffle_wins = 'true'",
    ],
)
def test_files_as_people_save_them(tmp_path, content):
    assert read(tmp_path, content) == Rules(scoring=Scoring.NONE, hand_size=5, shuffle_wins=True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("targte = 5", 'rules.toml: "targte" is not a known key. Did you mean "target"?'),
        ("target = 0", 'target cannot be "0". Give a whole number from 1 to 1000000.'),
        ("target = true", "target cannot be"),
        ("target = 0x" + "f" * 9000, "target cannot be"),
        ("target = 1\nTarget = 2", '"target" is given twice'),
        ('uno = "\\u001b[2J"', 'uno cannot be "?[2J". Choose catch or auto.'),
        ("hand_size = 52", "too large for 2 players. The most is 51."),
        ('edition = "classic"\nshuffle_wins = true', "classic edition has no option shuffle_wins"),
        ("version = 2\nnew_thing = 1", "for a newer UNO Access"),
        ("target = 1\npreset = quick", "not valid TOML at line 2"),
        ("a = " + "[" * 9000, "not valid TOML"),
        ("# " + "x" * 1_000_000, "over the limit of 1 MB"),
        (b"\x89PNG\xff", "not Unicode text"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_mistake_is_named(tmp_path, content, message):
    with pytest.raises(BadInputError) as caught:
        read(tmp_path, content)
    assert message in str(caught.value)


def test_the_complaint_is_in_the_players_language(tmp_path):
    with pytest.raises(BadInputError, match="kaliti noma'lum"):
        read(tmp_path, "targte = 5", UZ)
