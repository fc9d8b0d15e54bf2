"""What the README shows is what the game does."""

import re

from tests.helpers import ROOT, Game
from uno_access.terminal.braille_line import BrailleLine, Translators

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_transcript_and_its_braille_line_are_real():
    game = Game(seed=1)
    heard = " ".join([game.opening, game.wait(), game.wait()])
    (transcript,) = re.findall(r"```text\n(.*?)```", README, re.DOTALL)
    assert heard.endswith(" ".join(transcript.splitlines()))
    (cells,) = re.findall("[⠀-⣿]+", README)
    assert cells == BrailleLine(Translators(print)).hand(game.screen, 80).text


def test_every_page_of_the_manual_is_linked():
    assert [
        page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in README
    ] == []
