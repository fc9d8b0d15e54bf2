"""Measure how soon every seat has each move, with many tables on one `serve` that saves."""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp

SEATS = 4
TARGET_MILLISECONDS, TARGET_MEGABYTES = 50, 300
# No table may stand still: UNO is called for everyone, and the match does not end.
RULES = {"uno": "auto", "target": 1_000_000}


class Client:
    """A client reads every message and reports having heard each update, as a terminal does."""

    view: dict[str, Any]

    def __init__(self, table: "LoadedTable", socket: aiohttp.ClientWebSocketResponse) -> None:
        self._table = table
        self._socket = socket
        self._sent = self._seen = 0
        self.is_in = asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def send(self, kind: str, **fields: object) -> None:
        self._sent += 1
        await self._socket.send_json({"type": kind, "n": self._sent, "seen": self._seen, **fields})

    async def _read(self) -> None:
        async for frame in self._socket:
            for message in json.loads(frame.data):
                self._seen = message["n"] or self._seen
                if message["type"] in ("declined", "dismissed"):
                    raise RuntimeError(message)
                if message["type"] == "update":
                    self.view = message["view"]
                    self._table.has_arrived()
                    await self.send("heard", pause=0.35, reaction_time=3)
            self.is_in.set()


class LoadedTable:
    def __init__(self) -> None:
        self.clients: list[Client] = []
        self._awaited = SEATS
        self._all_have_it = asyncio.Event()
        self._arrived_at = 0.0

    async def open(self, http: aiohttp.ClientSession, address: str) -> None:
        for seat in range(SEATS):
            socket = await http.ws_connect(f"{address}/socket")
            hello = {"type": "hello", "version": 1, "name": f"P{seat}", "opens": seat == 0}
            await socket.send_json(hello)
            self.clients.append(Client(self, socket))
            await self.clients[-1].is_in.wait()
        await self.clients[0].send("arrange", rules=RULES, bots=0, level="normal")
        await self.clients[0].send("start")
        await self._all_have_it.wait()

    def has_arrived(self) -> None:
        self._awaited -= 1
        if not self._awaited:
            self._arrived_at = time.perf_counter()
            self._all_have_it.set()

    async def play(self, seconds: int, waits: list[float]) -> None:
        start = time.perf_counter() + random.random()
        for second in range(seconds):
            await asyncio.sleep(start + second - time.perf_counter())
            self._awaited = SEATS
            self._all_have_it.clear()
            await self._move()
            await self._all_have_it.wait()
            # From when the move was due, so that a backlog cannot hide by delaying the next.
            waits.append(self._arrived_at - (start + second))

    async def _move(self) -> None:
        if (turn := self.clients[0].view["turn"]) is None:
            for client in self.clients:
                await client.send("ready")
            return
        view = self.clients[turn].view
        move = {"type": "pass" if view["step"] == "drawn" else "draw"}
        if view["step"] == "color":
            move = {"type": "name_color", "color": "red"}
        elif view["fits"]:
            card = view["fits"][0]
            move = {"type": "play", "card": card} | ({"color": "red"} if card[0] == "w" else {})
        await self.clients[turn].send("make", move=move)


async def load(server: str, count: int, seconds: int, pid: int) -> tuple[list[float], float]:
    """Play at so many tables, and return the waits and the share of a core that the server used."""
    waits: list[float] = []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        tables = [LoadedTable() for _ in range(count)]
        for number, table in enumerate(tables):
            await table.open(http, f"{server}/{100_000 + number}")
        gc.collect()
        gc.disable()  # A pause here would be counted against the server.
        used = _processor_seconds(pid)
        async with asyncio.timeout(4 * seconds):
            await asyncio.gather(*(table.play(seconds, waits) for table in tables))
        gc.enable()
        return waits, (_processor_seconds(pid) - used) / seconds


def measure(count: int, seconds: int, folder: str) -> bool:
    command = [sys.executable, "-m", "uno_access", "serve", "--bind", "127.0.0.1", "--port", "0"]
    with TemporaryDirectory(dir=folder) as home:
        environment = os.environ | {"UNO_ACCESS_HOME": home}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().split()[-1]
                waits, share = asyncio.run(load(address, count, seconds, server.pid))
                status = Path(f"/proc/{server.pid}/status").read_text()
            finally:
                server.kill()
    megabytes = int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1000
    median, worst = 1000 * statistics.median(waits), 1000 * statistics.quantiles(waits, n=100)[-1]
    print(
        f"{count} tables, {len(waits)} moves: median {median:.1f} ms, 99th percentile "
        f"{worst:.1f} ms, {megabytes:.0f} MB, {share:.0%} of a core.",
        flush=True,
    )
    return worst < TARGET_MILLISECONDS and megabytes < TARGET_MEGABYTES


def _processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    import resource

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500, help="the first load")
    parser.add_argument("--step", type=int, default=100, help="added while it holds; 0 for one run")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--folder", default=".", help="on the disk to save to")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    count = options.tables
    while measure(count, options.seconds, options.folder) and options.step:
        count += options.step


if __name__ == "__main__":
    main()
