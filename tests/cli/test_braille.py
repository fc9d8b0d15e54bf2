import pytest

from uno_access.outputs.braille import liblouis
from uno_access.outputs.braille.library import NoLiblouisError


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ("r5 g3", "⠗⠑⠙⠀⠼⠑⠀⠛⠗⠑⠑⠝⠀⠼⠉"),
        ("red 5 G3 --table en-ueb-g2.ctb", "⠗⠫⠀⠼⠑⠀⠛⠗⠑⠢⠀⠼⠉"),
        ("g3 --style short r5", "⠛⠼⠉⠀⠗⠼⠑"),
        ("b7 y9 --lang uz", "⠅⠧⠅⠀⠼⠛⠀⠎⠁⠗⠊⠽⠀⠼⠊"),
        ("b7 --lang uz-Cyrl", "⠅⠧⠅⠀⠼⠛"),
        ("r5 g0 r+2 --style short --lang uz", "⠽⠼⠑⠀⠯⠁⠼⠚⠀⠽⠖⠼⠃"),
        ("r5 r5 r5 --style short --cells 10", "⠗⠼⠑⠀⠗⠼⠑\n⠗⠼⠑"),
    ],
)
def test_a_hand(run, arguments, printed):
    done = run("braille", *arguments.split())
    assert (done.returncode, done.stdout) == (0, f"{printed}\n")


@pytest.mark.parametrize(
    ("flags", "cells"),
    [
        ([], "⠗⠢⠀⠽⠴⠀⠛⠎⠀⠃⠗⠀⠛⠬⠀⠺⠊⠀⠺⠲"),
        (["--table", "en-ueb-g2.ctb"], "⠗⠢⠀⠽⠴⠀⠛⠎⠀⠃⠗⠀⠛⠬⠀⠺⠊⠀⠺⠲"),
        (["--lang", "uz"], "⠽⠢⠀⠎⠴⠀⠫⠎⠀⠅⠗⠀⠫⠬⠀⠺⠊⠀⠺⠲"),
        (["--lang", "uz-Cyrl"], "⠽⠢⠀⠎⠴⠀⠫⠎⠀⠅⠗⠀⠫⠬⠀⠺⠊⠀⠺⠲"),
    ],
)
def test_seven_compact_cards_take_20_cells(run, flags, cells):
    hand = ("r5", "y0", "gsk", "brv", "g+2", "wi", "wi+4")
    assert run("braille", *hand, "--style", "compact", "--cells", 20, *flags).stdout == f"{cells}\n"


def test_without_liblouis_it_fails_with_a_remedy(run, monkeypatch):
    def missing():
        raise NoLiblouisError

    monkeypatch.setattr(liblouis, "louis", missing)
    done = run("braille", "r5")
    assert (done.returncode, done.stdout) == (1, "")
    assert "Run uno-access doctor" in done.stderr
