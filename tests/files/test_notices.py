"""Files that can be used but may not mean what was meant, and files that hold too much."""

import subprocess
import sys

import pytest

from tests.helpers import CYRILLIC, EN, ROOT, UZ, uno_access
from uno_access.engine.rules import PRESETS, Rules
from uno_access.files.position_file import read_position
from uno_access.files.rules_file import read_rules
from uno_access.files.rules_folder import RulesFolder
from uno_access.files.settings_file import SettingsFile
from uno_access.narration.errors import BadInputError
from uno_access.narration.how_to_play import how_to_play
from uno_access.narration.rules import house_rules

FAULTS = ROOT / "tests/faults"
NOT_UNICODE = "{} is not Unicode, so letters may be lost. Save it as UTF-8."
COMMENT = "In {}, {} began a comment at line {}. Put the text in quotes to keep it."
TOO_MUCH = "holds more than the game can use."


def read(path):
    notices = []
    return read_rules(EN, str(path), notify=notices.append), notices


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="settings.toml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return saved


@pytest.mark.parametrize(
    ("name", "texts", "notices"),
    [
        ("hash.toml", ["Sing song"], [COMMENT.format("hash.toml", "#", 3)]),
        ("emoji.toml", ["Walk 🧑\u200d🦯 round the table"], []),
        ("ansi.toml", ["Бир ?ўши? айтинг"], [NOT_UNICODE.format("ansi.toml")]),
        ("empty.toml", [], ["empty.toml has no rules in it, so the official ones apply."]),
    ],
)
def test_a_rules_file_is_read_and_tells_what_it_must(name, texts, notices):
    rules, told = read(FAULTS / name)
    assert ([rule.text for rule in rules.custom], told) == (texts, notices)


@pytest.mark.parametrize("content", ["# Soon\n", "version = 1", "\ufeff\r\n"])
def test_other_files_with_no_rules(saved, content):
    rules, (notice,) = read(saved(content))
    assert (rules, "has no rules in it" in notice) == (Rules(), True)


def test_only_a_comment_that_may_have_cut_a_text_is_told_of(saved):
    content = 'preset = quick # short\n[[custom]]\nname = "A" # mine\ntext = this // that'
    assert read(saved(content, "a.toml"))[1] == [COMMENT.format("a.toml", "//", 4)]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1251") for name in ("Али", "Дождь", "Ўткир", "Тимур")),
        *((name, "cp1252") for name in ("José", "Zoë", "François", "Größe")),
        *(
            (name, f"utf-{form}")
            for name in ("Ali", "Ғани…………")
            for form in ("8", "8-sig", "16", "16-le", "16-be", "32")
        ),
    ],
)
def test_a_lone_name_among_english_keys(saved, name, encoding):
    content = f'[[custom]]\nname = "{name}"\neffects = ["reverse"]\n'
    rules, notices = read(saved(content.encode(encoding)))
    assert (rules.custom[0].name, len(notices)) == (name, encoding.startswith("cp"))


def test_saved_rules_tell_too(tmp_path, saved):
    (tmp_path / "rules").mkdir()
    saved((FAULTS / "ansi.toml").read_bytes(), "rules/ours.toml")
    RulesFolder(tmp_path).read(EN, "ours", (notices := []).append)
    assert notices == [NOT_UNICODE.format("ours.toml")]


@pytest.mark.parametrize("command", [("simulate", "--rounds", 1, "--json"), ("braille", "r5")])
def test_a_command_that_prints_a_result_tells_on_standard_error(command):
    done = uno_access(*command, "--rules", FAULTS / "ansi.toml")
    assert (done.returncode, done.stderr) == (0, NOT_UNICODE.format("ansi.toml") + "\n")


def test_a_position_tells_too(saved):
    path = saved("discard = r5\n[hands]\nСевара = r1\nТимур = r2".encode("cp1251"), "a.toml")
    done = uno_access("replay", path, "--json")
    assert (done.stderr, "Севара" in done.stdout) == (NOT_UNICODE.format("a.toml") + "\n", True)


@pytest.mark.parametrize(
    ("content", "name", "notice"),
    [
        ("name = Севара".encode("cp1251"), "Севара", NOT_UNICODE.format("settings.toml")),
        (b"name = Ali #1", "Ali", COMMENT.format("settings.toml", "#", 1)),
    ],
)
def test_settings_tell_once_and_lose_nothing(tmp_path, saved, content, name, notice):
    saved(content)
    kept = "settings-damaged-1.toml"
    assert SettingsFile(tmp_path).mend(EN) == f"{notice} The old file is kept as {kept}."
    assert (tmp_path / kept).read_bytes() == content
    assert SettingsFile(tmp_path).mend(EN) is None
    assert SettingsFile(tmp_path).read(EN).values == {"name": name}


def test_settings_as_the_game_writes_them_load_no_detector(tmp_path):
    SettingsFile(tmp_path).save(EN, {"name": "Ғани"})
    script = (
        "import os, sys; os.environ['UNO_ACCESS_HOME'] = sys.argv[1]\n"
        "from uno_access.cli.main import main; main(['--version'])\n"
        "sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path], timeout=60).returncode == 0


@pytest.mark.parametrize(
    ("code", "language"),
    [
        *((code, UZ) for code in ("uz_UZ", "uz-UZ", "UZ_uz.UTF-8", "uz-Latn-UZ")),
        *((code, CYRILLIC) for code in ("uz_UZ@cyrillic", "uz_Cyrl_UZ", "uz (Cyrillic)")),
        ("en_GB", EN),
    ],
)
def test_a_locale_chooses_its_language(tmp_path, saved, code, language):
    saved(f'language = "{code}"\nvoice = {{ "{code}" = "Ann" }}')
    stored = SettingsFile(tmp_path).read(EN)
    assert stored.values == {"language": language, "voice": {language.voice: "Ann"}}
    assert stored.problem is None


@pytest.mark.parametrize("edition", ["flip", "attack"])
def test_seven_zero_promises_no_zero_where_there_is_none(saved, edition):
    rules, _ = read(saved((FAULTS / "flip-seven-zero.toml").read_text().replace("flip", edition)))
    assert house_rules(EN, rules).endswith("House rules: sevens swap.")
    assert "A 7 swaps your hand with a player you choose." in how_to_play(EN, rules)
    assert "seven-zero" in house_rules(EN, PRESETS["party"])


@pytest.mark.parametrize(
    "content",
    [
        "a." * 20_000 + "a = 1",
        "[" + '"a".' * 200_000 + "a]",
        "".join(f"k{number}: v\n" for number in range(90_000)),
        "".join(f"k{number} = 1\n" for number in range(80_000)),
        "a = [" + "1," * 490_000 + "]",
        "\n" * 999_000 + "a",
    ],
    ids=lambda content: ascii(content[:12]),
)
def test_a_file_that_holds_too_much_is_refused(tmp_path, saved, content):
    path = str(saved(content))
    for reader in (read_rules, read_position):
        with pytest.raises(BadInputError, match=TOO_MUCH):
            reader(EN, path)
    assert TOO_MUCH in SettingsFile(tmp_path).mend(EN)


@pytest.mark.parametrize(
    ("key", "items"),
    [("pile", "r1," * 4000), ("moves", "A: uno," * 100_000), ("pile", "r1 " * 900)],
    ids=lambda text: text[:6],
)
def test_a_list_that_is_too_long_is_refused(saved, key, items):
    with pytest.raises(BadInputError, match=f"{key} lists .*, and the most is "):
        read_position(EN, str(saved(f'discard = r2\n{key} = "{items}"\n[hands]\nA = r3\nB = r4')))


def test_long_comments_and_many_moves_are_still_read(saved):
    moves = "Ali: uno.\n" * 2000
    content = f"# {'a.' * 400_000}\ndiscard = r2\nmoves = [{moves}]\n[hands]\nAli = r3\nBea = r4"
    assert len(read_position(EN, str(saved(content))).opening.moves) == 2000
