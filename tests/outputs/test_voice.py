"""The queue and the fallback, over scripted drivers. The real ones are in test_real_speech.py."""

from queue import Queue

from tests.helpers import CYRILLIC, EN, UZ
from uno_access.outputs.speech.driver import SpeechError
from uno_access.outputs.speech.routes import Route
from uno_access.outputs.speech.voice import Voice


class Scripted:
    def __init__(self, ends_by_itself=True, lacking=()):
        self.calls = Queue()
        self.dead = False
        self._ends_by_itself = ends_by_itself
        self._lacking = lacking

    def start(self, request, done):
        self.check()
        self.calls.put((request.text, request.language))
        if self._ends_by_itself:
            done()

    def check(self):
        if self.dead:
            raise SpeechError

    def stop(self):
        self.calls.put("stop")

    def lacks(self, language):
        return language in self._lacking

    def close(self):
        pass

    def next(self):
        return self.calls.get(timeout=10)


def broken():
    raise OSError


def spoken(voice, text, language=EN):
    voice.say(text, language)
    assert voice.wait_until_silent(10)
    return voice.take_notices(language)


def test_a_key_cuts_what_is_spoken_and_what_is_queued():
    driver = Scripted(ends_by_itself=False)
    voice = Voice([Route("one", lambda: driver)])
    voice.say("first", EN)
    voice.say("second", EN)
    assert driver.next() == ("first", "en")
    voice.hush()
    voice.say("answer", EN)
    assert [driver.next(), driver.next()] == ["stop", ("answer", "en")]
    assert voice.speaking
    voice.close()


def test_a_dead_engine_hands_over_the_words_and_says_so_once():
    first, last = Scripted(), Scripted()
    voice = Voice([Route("one", lambda: first), Route("two", broken), Route("three", lambda: last)])
    assert spoken(voice, "before") == []
    first.dead = True
    assert spoken(voice, "after") == ["one and two failed, so three speaks now."]
    assert last.next() == ("after", "en")
    assert spoken(voice, "again") == []


def test_an_engine_that_is_slow_to_fail_is_never_said_to_speak():
    class SlowToFail(Scripted):
        checks = 0

        def check(self):
            self.checks += 1
            if self.checks > 2:
                raise SpeechError

    voice = Voice([Route("one", broken), Route("two", lambda: SlowToFail(ends_by_itself=False))])
    (notice,) = spoken(voice, "words")
    assert notice.startswith("No speech: one and two failed.")


def test_with_no_engine_left_the_game_is_told():
    voice = Voice([Route("reader", broken, optional=True), Route("one", broken)])
    assert spoken(voice, "anything", UZ) == [
        "Nutq yo'q: one ishlamadi. "
        "Ekran o'quvchini yoqing yoki uno-access doctor buyrug'ini bering."
    ]
    assert not voice.works


def test_a_missing_voice_is_reported_once():
    voice = Voice([Route("one", lambda: Scripted(lacking=["uz"]))])
    assert "ovoz yo'q: O'zbekcha" in spoken(voice, "bir", UZ)[0]
    assert spoken(voice, "ikki", UZ) == []


def test_text_reaches_the_engine_as_plain_latin_words():
    driver = Scripted()
    spoken(Voice([Route("one", lambda: driver)]), "<b>[[Кўк]] 12", CYRILLIC)
    assert driver.next() == (" b   Ko'k   o'n ikki", "uz")


def test_a_change_of_route_takes_the_words_along_and_is_no_failure():
    old, new = Scripted(ends_by_itself=False), Scripted()
    voice = Voice([Route("old", lambda: old)])
    voice.say("half heard", EN)
    voice.say("next", EN)
    assert old.next() == ("half heard", "en")
    voice.use([Route("new", lambda: new)])
    assert [old.next(), new.next(), new.next()] == ["stop", ("half heard", "en"), ("next", "en")]
    assert spoken(voice, "later") == []


def test_speech_can_be_turned_off_and_on_again():
    driver = Scripted(ends_by_itself=False)
    route = Route("one", lambda: driver)
    voice = Voice([route])
    voice.say("first", EN)
    driver.next()
    voice.use([])
    assert voice.wait_until_silent(10)
    assert not voice.works
    voice.use([route])
    voice.say("second", EN)
    assert [driver.next(), driver.next()] == ["stop", ("second", "en")]
    voice.close()
