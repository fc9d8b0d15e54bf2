"""`uno-access doctor`: which routes work, and how to mend the rest."""

import sys
from collections.abc import Iterator

from uno_access.cli.flags import Options
from uno_access.narration.language import Language, languages
from uno_access.narration.text import sentences
from uno_access.outputs import needs
from uno_access.outputs.braille import liblouis
from uno_access.outputs.braille.languages import no_table
from uno_access.outputs.speech.routes import DISPATCHER, PYTTSX, Route, Speech, routes
from uno_access.outputs.speech.voice import Voice

_SECONDS_TO_SPEAK = 30
_NEEDS = {DISPATCHER: needs.DISPATCHER, PYTTSX: needs.ESPEAK}


def run(options: Options) -> None:
    language = options.language
    for route in routes(Speech.AUTO):
        print(_speech(language, route), flush=True)
    print(*_braille(language), sep="\n")
    print(language.say("Sound: this version has no sound cues."))


def _speech(language: Language, route: Route) -> str:
    """The route is tried by having it say that it works."""
    works = language.say("Speech: {route} works.", route=route.name)
    voice = Voice([route])
    try:
        voice.say(works, language)
        spoke = voice.wait_until_silent(_SECONDS_TO_SPEAK) and voice.works
    finally:
        voice.close()
    if not spoke:
        failed = language.say("Speech: {route} does not work.", route=route.name)
        return sentences(failed, _speech_remedy(language, route))
    if voice.lacks(language):
        return sentences(
            works,
            language.say(
                "It has no voice for {language}. Install eSpeak NG or RHVoice.",
                language=language.name,
            ),
        )
    return works


def _speech_remedy(language: Language, route: Route) -> str:
    if route not in _NEEDS:
        return language.say("It needs a running screen reader. Start yours, then the game.")
    return _installing(language, _NEEDS[route]) or language.say(
        "Check that this computer can play sound and has a voice installed."
    )


def _braille(language: Language) -> Iterator[str]:
    try:
        version = liblouis.version()
    except liblouis.NoLiblouisError:
        if sys.platform == "win32":
            remedy = language.say("On Windows, use --braille text with your screen reader.")
        else:
            remedy = _installing(language, needs.LIBLOUIS) or language.say(
                "Install liblouis with its Python binding from your system's packages."
            )
        yield sentences(language.say("Braille: liblouis is missing."), remedy)
        return
    for table in dict.fromkeys(other.braille_table for other in languages().values()):
        try:
            liblouis.Translator(table)
        except liblouis.NoTableError:
            yield no_table(language, table)
        else:
            yield language.say(
                "Braille: liblouis {version} works with {table}.", version=version, table=table
            )


def _installing(language: Language, need: needs.Need) -> str | None:
    manager = needs.package_manager()
    packages = manager.missing(need) if manager else []
    if not (manager and packages):
        return None
    return language.say("To install it, run: {command}", command=manager.advice(packages))
