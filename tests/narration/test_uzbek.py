import re
import subprocess

import pytest
from babel.messages.pofile import read_po

from tests.helpers import CYRILLIC, EN, ROOT, UZ
from uno_access.narration.language_choice import starting_language
from uno_access.narration.uzbek import to_cyrillic, to_latin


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
        ("F12, 12ta, 007", "F o'n ikki, o'n ikki ta, nol nol yetti"),
    ],
)
def test_numbers(text, spoken):
    assert UZ.for_voice(text) == spoken


def phonemes(text):
    return subprocess.check_output(["espeak-ng", "-qxv", "uz"], input=text, text=True)


@pytest.mark.parametrize(
    ("written", "as_it_is_said"),
    [
        ("Кўк 25", "Ko'k yigirma besh"),
        ("512 ball", "besh yuz o'n ikki ball"),
        ("qizil +2", "qizil plyus ikki"),
        ("koʼk gʼolib", "ko'k g'olib"),
        ("ШОДИЕВ", "SHODIYEV"),
        ("20%", "yigirma foiz"),
        ("Escape", "eskeyp"),
    ],
)
def test_the_real_voice_needs_the_spelling_and_gets_it(written, as_it_is_said):
    assert phonemes(CYRILLIC.for_voice(written)) == phonemes(as_it_is_said) != phonemes(written)


@pytest.mark.parametrize("apostrophe", "'ʻʼ‘’`")
def test_every_apostrophe_gives_the_uzbek_vowel(apostrophe):
    assert phonemes(UZ.for_voice(f"ko{apostrophe}k")).strip() == "k'ok"


@pytest.mark.parametrize("language", [UZ, CYRILLIC], ids=["uz", "uz-Cyrl"])
def test_the_real_voice_never_falls_into_english(language):
    with (ROOT / f"locales/{language.code}.po").open("rb") as file:
        text = "\n".join("".join(message.string) for message in read_po(file) if message.id)
    spoken = language.for_voice(re.sub(r"\{\w+\}", "25", text))
    assert spoken.isascii()
    assert not re.search(r"\d", spoken)
    assert "(en)" not in phonemes(spoken)


@pytest.mark.parametrize(
    ("arguments", "environment", "language"),
    [
        ([], {}, EN),
        ([], {"LANG": "uz_UZ.UTF-8"}, UZ),
        ([], {"LANG": "uz_UZ.UTF-8@cyrillic"}, CYRILLIC),
        ([], {"LANG": "uz_UZ", "LC_ALL": "xx_XX"}, EN),
        ([], {"LANGUAGE": "xx:uz", "LANG": "en_GB"}, UZ),
        (["play", "--lang=UZ-cyrl"], {"LANG": "en_GB"}, CYRILLIC),
        (["--lang", "en"], {"LANG": "uz_UZ"}, EN),
    ],
)
def test_the_language_follows_the_flag_and_then_the_system(arguments, environment, language):
    assert starting_language(arguments, environment) is language
