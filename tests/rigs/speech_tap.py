"""Stands between the game and the real speech-dispatcher, and notes what passes."""

import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from queue import Queue
from typing import Self


@dataclass
class Request:
    text: str
    language: str
    at: float
    cancel_took: float  # How long the server was over cutting the speech before it.
    outcome: str = ""  # "spoken" or "cut", once the server has said.
    over_at: float = 0


class SpeechTap:
    def __init__(self, server: str, fast: bool = False) -> None:
        self.path = f"{server}.tap"
        self.requests: list[Request] = []
        self.mutes = False  # Words become a blank, so that only the silence before them is heard.
        self._server = server
        self._fast = fast
        self._cancel_sent = self._cancel_took = 0.0
        self._unread: Queue[Request] = Queue()
        self._changed = threading.Condition()
        self._listener = socket.socket(socket.AF_UNIX)

    def __enter__(self) -> Self:
        self._listener.bind(self.path)
        self._listener.listen()
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *details: object) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    @property
    def environment(self) -> dict[str, str]:
        return {"SPEECHD_ADDRESS": f"unix_socket:{self.path}"}

    def next(self, seconds: float = 30) -> Request:
        return self._unread.get(timeout=seconds)

    def outcome(self, request: Request, seconds: float = 30) -> str:
        with self._changed:
            self._changed.wait_for(lambda: request.outcome, seconds)
        return request.outcome

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                game, _ = self._listener.accept()
                server = socket.socket(socket.AF_UNIX)
                server.connect(self._server)
                if self._fast:  # As a listener would have it in their own configuration.
                    server.sendall(b"SET self RATE 100\r\n")
                    server.recv(100)
                sent: list[Request] = []
                for relay in (self._to_server, self._to_game):
                    threading.Thread(target=relay, args=(game, server, sent), daemon=True).start()

    def _to_server(self, game: socket.socket, server: socket.socket, sent: list[Request]) -> None:
        language, text = "", None
        with suppress(OSError), game.makefile("rb") as lines:
            for raw in lines:
                line = raw.decode().removesuffix("\r\n")
                if text is None:
                    text = "" if line == "SPEAK" else None
                    if line.startswith("CANCEL"):
                        self._cancel_sent = time.monotonic()
                    language = line.split()[-1] if " LANGUAGE " in line else language
                elif line == ".":
                    sent.append(
                        request := Request(text, language, time.monotonic(), self._cancel_took)
                    )
                    self._cancel_took = 0
                    if text.strip():
                        self.requests.append(request)
                        self._unread.put(request)
                    text = None
                else:
                    text += line
                    raw = b" \r\n" if self.mutes else raw
                server.sendall(raw)
        server.close()

    def _to_game(self, game: socket.socket, server: socket.socket, sent: list[Request]) -> None:
        by_number: dict[bytes, Request] = {}
        with suppress(OSError), server.makefile("rb") as lines:
            previous = b""
            for raw in lines:
                code, number = raw[:4], raw[4:].strip()
                if b"OK CANCELED" in raw:
                    self._cancel_took = time.monotonic() - self._cancel_sent
                elif code == b"225-":
                    by_number[number] = sent[-1]
                elif code in (b"702-", b"703-") and code != previous and number in by_number:
                    with self._changed:
                        by_number[number].over_at = time.monotonic()
                        by_number[number].outcome = "spoken" if code == b"702-" else "cut"
                        self._changed.notify_all()
                previous = code
                game.sendall(raw)
        with suppress(OSError):
            game.shutdown(socket.SHUT_RDWR)
        game.close()
