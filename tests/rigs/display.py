"""A private BRLTTY, attached to a simulated braille display.

The display speaks Baum's serial protocol over a pseudo-terminal, so the real daemon, a real
hardware driver and its real key table are all used. BRLTTY's own virtual driver went in 6.9.
"""

import os
import secrets
import select
import shutil
import socket
import tempfile
import threading
import time
import tty
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from tests.rigs.processes import poll, running

BLANK = "\u2800"

_FIRST_PORT = 4101
_NOBODY = 65534
_ESC = b"\x1b"  # Starts every packet, and is doubled when it occurs as data.
_CELLS, _DISPLAY_KEYS, _ROUTING_KEY, _ENTRY_KEYS, _IDENTITY = 0x01, 0x24, 0x27, 0x33, 0x84
_PAN_LEFT, _PAN_RIGHT = 0x02, 0x10
_SPACE, _CHORD = 0x01, 0x02


def brlapi_host(port: int) -> str:
    return f"127.0.0.1:{port - _FIRST_PORT}"


class Display:
    def __init__(self, width: int) -> None:
        self.width = width
        self.frames: list[tuple[float, str]] = []  # Each change of the cells, and when it came.
        self._changed = threading.Condition()
        self._cable, self._daemon, self._rest = ExitStack(), ExitStack(), ExitStack()

    def __enter__(self) -> Self:
        self._home = Path(self._rest.enter_context(tempfile.TemporaryDirectory(prefix="brltty-")))
        (self._home / "key").write_text(secrets.token_hex(16))
        (self._home / "brltty.conf").touch()
        # The daemon never runs as root.
        self._user = _NOBODY if os.geteuid() == 0 else None
        self._hand_over(self._home, *self._home.iterdir())
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self._port = probe.getsockname()[1]
        self.plug_in()
        self.start_brltty()
        return self

    def __exit__(self, *details: object) -> None:
        for stack in (self._daemon, self._cable, self._rest):
            stack.close()

    @property
    def environment(self) -> dict[str, str]:
        return {"BRLAPI_HOST": brlapi_host(self._port), "BRLAPI_AUTH": str(self._home / "key")}

    @property
    def cells(self) -> str:
        return self.frames[-1][1] if self.frames else ""

    def until(self, ready: Callable[[], object], seconds: float = 30) -> None:
        with self._changed:
            if not self._changed.wait_for(ready, seconds):
                now = time.monotonic()
                latest = (f"{now - then:.3f} s ago: {cells}" for then, cells in self.frames[-10:])
                raise TimeoutError("\n".join(["the display showed", *latest]))

    def feel(self, cells: str) -> None:
        self.until(lambda: self.cells == cells.rstrip(BLANK))

    def pan(self, step: int = 1) -> None:
        self._press(_DISPLAY_KEYS, _PAN_RIGHT if step > 0 else _PAN_LEFT)

    def route(self, cell: int) -> None:
        self._press(_ROUTING_KEY, cell + 1)

    def type(self, cells: str, chord: bool = False) -> None:
        """A blank cell is the space bar."""
        for dots in (ord(cell) - ord(BLANK) for cell in cells):
            self._press(_ENTRY_KEYS, _CHORD if chord else 0 if dots else _SPACE, dots)

    def plug_in(self) -> None:
        self._master, slave = os.openpty()
        tty.setraw(slave)
        self._hand_over(Path(os.ttyname(slave)))
        (self._home / "port").symlink_to(os.ttyname(slave))
        pulled = threading.Event()
        server = threading.Thread(target=self._serve, args=[pulled], daemon=True)
        server.start()
        self._cable.callback(os.close, slave)
        self._cable.callback(os.close, self._master)
        self._cable.callback((self._home / "port").unlink)
        self._cable.callback(server.join)
        self._cable.callback(pulled.set)

    def unplug(self) -> None:
        self._cable.close()
        self._note("")

    def start_brltty(self) -> None:
        home = self._home
        command = [
            shutil.which("brltty", path=f"{os.environ['PATH']}:/sbin:/usr/sbin") or "brltty",
            *("--no-daemon", "--quiet", "--standard-error", "--text-table=en-nabcc"),
            *("--braille-driver=bm", "--screen-driver=no", "--speech-driver=no"),
            f"--braille-device=serial:{home}/port",
            f"--api-parameters=Host={brlapi_host(self._port)},Auth=keyfile:{home}/key",
            f"--configuration-file={home}/brltty.conf",
            f"--preferences-file={home}/prefs",
            "--override-preferences=alert-tunes=no",
            f"--updatable-directory={home}",
            f"--writable-directory={home}",
        ]
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LC_ALL": "C.UTF-8"}
        user = {"user": self._user, "group": self._user, "extra_groups": []} if self._user else {}
        self._daemon.enter_context(running(command, environment, home, cwd=home, **user))
        # Its first words, "no screen", show that the driver is up.
        poll(lambda: self.cells and self._is_listening(), (home / "brltty.log").read_text)

    def stop_brltty(self) -> None:
        self._daemon.close()

    def _hand_over(self, *paths: Path) -> None:
        for path in paths if self._user else ():
            os.chown(path, _NOBODY, _NOBODY)

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def _press(self, code: int, *data: int) -> None:
        self._send(code, bytes(data))
        self._send(code, bytes(len(data)))

    def _send(self, code: int, data: bytes) -> None:
        os.write(self._master, _ESC + bytes([code]) + data.replace(_ESC, _ESC * 2))

    def _serve(self, pulled: threading.Event) -> None:
        packet, escaped = bytearray(), False
        while not pulled.is_set():
            ready = select.select([self._master], [], [], 0.05)[0]
            for byte in os.read(self._master, 4096) if ready else b"":
                if byte == _ESC[0] and not escaped:
                    escaped = True
                    continue
                if escaped and byte != _ESC[0]:
                    packet.clear()
                escaped = False
                packet.append(byte)
                self._handle(packet)

    def _handle(self, packet: bytearray) -> None:
        if packet == bytes([_IDENTITY]):
            self._send(_IDENTITY, b"VarioConnect".ljust(16))
            self._send(_CELLS, bytes([self.width]))
        elif packet[0] == _CELLS and len(packet) == 1 + self.width:
            self._note("".join(chr(ord(BLANK) + dots) for dots in packet[1:]).rstrip(BLANK))

    def _note(self, cells: str) -> None:
        with self._changed:
            if cells != self.cells:
                self.frames.append((time.monotonic(), cells))
                self._changed.notify_all()
