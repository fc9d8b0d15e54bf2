"""This module runs the table of the `host` command, and links the host to it."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from uno_access.files.saves.tables import TableStore
from uno_access.net.listening import addresses, server_of
from uno_access.net.nearby import announced
from uno_access.net.open_table import MemberConnection
from uno_access.net.room_store import RoomStore
from uno_access.net.server import AddPages, serving
from uno_access.net.tables import Tables
from uno_access.net.threaded import ThreadedLink
from uno_access.room.address import Address
from uno_access.room.notices import Role
from uno_access.room.requests import Leave
from uno_access.room.room import Room
from uno_access.session import Connected, SaveError, Unsaved

_SECONDS_TO_TELL_GUESTS = 1


@dataclass(frozen=True)
class Hosting:
    code: str
    room: Room
    name: str  # For a room that has no host yet.
    asked_for: str
    listener: socket.socket
    folder: Path
    add_pages: AddPages


class HostLink(ThreadedLink):
    def __init__(self, hosting: Hosting, wake: Callable[[], None]) -> None:
        super().__init__(wake)
        self._hosting = hosting

    async def _run(self) -> None:
        hosting, listener = self._hosting, self._hosting.listener
        port = listener.getsockname()[1]
        with closing(TableStore(hosting.folder, keeps_results=True)) as store:
            room_store = RoomStore(store, port, hosting.asked_for)
            room_store.on_error = lambda error: self._deliver([Unsaved(error)])
            try:
                store.hold("table", hosting.code)
            except SaveError as error:
                room_store.on_error(error)
            tables = Tables(room_store, anyone_opens=False)
            async with serving(tables, listener, hosting.add_pages):
                self._deliver([Connected(Address(server_of(listener), hosting.code))])
                place = self._connect_the_host(tables)
                facts = {"code": hosting.code, "host": place.member.name}
                async with announced(addresses(listener), port, facts):
                    await self._pass_requests_on(tables, place)

    def _connect_the_host(self, tables: Tables) -> MemberConnection:
        room, now = self._hosting.room, self._loop.time()
        room.keeps_its_host = True
        table = tables.add(self._hosting.code, room)
        if host := room.host:
            seen = room.readmit(host, None, now)
        else:
            host, seen = room.admit(self._hosting.name, Role.PLAYER, now), 0
        place = table.connect(host, seen, None)

        def pass_on() -> None:
            if taken := place.take():
                self._deliver((notice for _, notice in taken), taken[-1][0])

        place.wake = pass_on
        return place

    async def _pass_requests_on(self, tables: Tables, place: MemberConnection) -> None:
        """Pass the host's requests on. Unless the host leaves, the table can be resumed later."""
        while asked := await self._outbox.get():
            if not isinstance(asked[0], Leave):
                place.ask(*asked)
            elif table := tables.open.get(self._hosting.code):
                tables.close(table)
                deadline = self._loop.time() + _SECONDS_TO_TELL_GUESTS
                while table.connections and self._loop.time() < deadline:
                    await asyncio.sleep(0.02)
