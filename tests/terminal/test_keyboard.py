"""What a terminal sends, and the keys that come of it."""

import asyncio

import pytest
from prompt_toolkit.input import create_pipe_input

from uno_access.terminal import keyboard


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1b", ["escape"]),
        ("\x1b\x1b\x1b", ["escape"] * 3),
        ("\x1b[A\x1b", ["up", "escape"]),
        ("\x1b\x1b[B", ["escape", "down"]),
        ("\x1b\x1bdh", ["escape", "h"]),
        *((f"{alt}h", ["h"]) for alt in ("\x1bd", "\x1bд", "\x1b\r", "\x1b[1;3A")),
        *(
            (f"{unknown}h", ["h"])
            for unknown in ("\x1b[99~", "\x1b[97;5u", "\x1bOx", "\x1b[I", "\x1b]11;rgb:0/0/0\a")
        ),
        *((f"{no_key}h", ["h"]) for no_key in ("\x1b[E", "\x1b[G", "\x1b[5;7R", "\x1b[<0;3;3M")),
        ("\x1b[", []),
        ("\x1b[200~a\x1bb\x1b[201~", ["a\x1bb"]),
    ],
    ids=ascii,
)
def test_keys(monkeypatch, sent, keys):
    """Each case ends with a pause and a full stop, which must arrive whatever came before."""

    async def read(pipe):
        pressed, timers = asyncio.Queue(), asyncio.Queue()
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(loop, "call_later", lambda _, flush: timers.put_nowait(flush))
        with keyboard.KeyReader(pressed.put_nowait, pressed.put_nowait, pytest.fail).listening():
            for text in (sent, "."):
                pipe.send_text(text)
                (await timers.get())()
        return [pressed.get_nowait() for _ in range(pressed.qsize())]

    with create_pipe_input() as pipe:
        monkeypatch.setattr(keyboard, "create_input", lambda: pipe)
        assert asyncio.run(read(pipe)) == [*keys, "."]
