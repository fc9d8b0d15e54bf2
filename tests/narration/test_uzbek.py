import subprocess

import pytest

from tests.helpers import CYRILLIC, EN, UZ
from uno_access.narration.language_choice import starting_language
from uno_access.narration.uzbek import spell_numbers, to_cyrillic, to_latin


@pytest.mark.parametrize(
    ("latin", "cyrillic"),
    [
        ("Ko'k yashil", "Кўк яшил"),
        ("yo'nalish, yovvoyi", "йўналиш, ёввойи"),
        ("E'tiroz", "Эътироз"),
        ("g'olib yetti", "ғолиб етти"),
        ("Chiqish teskari", "Чиқиш тескари"),
        ("ketsa ham", "кетса ҳам"),
    ],
)
def test_the_two_scripts(latin, cyrillic):
    assert (to_cyrillic(latin), to_latin(cyrillic)) == (cyrillic, latin)


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("0, 7, 10, 25", "nol, yetti, o'n, yigirma besh"),
        ("500 ball", "besh yuz ball"),
        ("1109.", "bir ming bir yuz to'qqiz."),
        ("q+2", "q plyus ikki"),
        ("F1", "F1"),
    ],
)
def test_numbers(text, spoken):
    assert spell_numbers(text) == spoken


def test_the_real_voice_says_a_cyrillic_score_as_words():
    def phonemes(text):
        return subprocess.check_output(["espeak-ng", "-qxv", "uz", text], text=True)

    assert phonemes(CYRILLIC.for_voice("Кўк 25")) == phonemes("Ko'k yigirma besh")
    assert phonemes("Кўк 25") != phonemes("Ko'k yigirma besh")


@pytest.mark.parametrize(
    ("arguments", "environment", "language"),
    [
        ([], {}, EN),
        ([], {"LANG": "uz_UZ.UTF-8"}, UZ),
        ([], {"LANG": "uz_UZ.UTF-8@cyrillic"}, CYRILLIC),
        ([], {"LANG": "uz_UZ", "LC_ALL": "de_DE"}, EN),
        ([], {"LANGUAGE": "ru:uz", "LANG": "en_GB"}, UZ),
        (["play", "--lang=UZ-cyrl"], {"LANG": "en_GB"}, CYRILLIC),
        (["--lang", "en"], {"LANG": "uz_UZ"}, EN),
    ],
)
def test_the_language_follows_the_flag_and_then_the_system(arguments, environment, language):
    assert starting_language(arguments, environment) is language
