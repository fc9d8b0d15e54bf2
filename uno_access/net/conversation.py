"""This module runs the server's end of the protocol, for one connection."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from aiohttp import WSMsgType, web

from uno_access.net import codec
from uno_access.net.acceptor import ACCEPTOR, ClientSocket
from uno_access.net.open_table import MemberConnection
from uno_access.net.protocol import VERSION, FromTable, Hello, MalformedError
from uno_access.net.tables import Tables
from uno_access.room.notices import Dismissed, RefusedEntryError, Why
from uno_access.room.requests import Request


async def handle_connection(tables: Tables, request: web.Request) -> web.WebSocketResponse:
    async with request.app[ACCEPTOR].opened(request) as accepted:
        with suppress(ConnectionError, TimeoutError):
            try:
                hello = await _read_hello(accepted, tables)
                place = tables.enter(request.match_info["code"], hello, accepted.client)
            except RefusedEntryError as refused:
                await accepted.socket.send_str(_frame([(None, Dismissed(refused.why))]))
            else:
                await _relay(accepted.socket, place)
        await accepted.socket.close()
        return accepted.socket


async def _read_hello(accepted: ClientSocket, tables: Tables) -> Hello:
    # The socket's own timeout would start again at each ping.
    async with asyncio.timeout(tables.limits.seconds_to_greet):
        message = await accepted.socket.receive()
    try:
        data = codec.parsed(message.data)
        # Another version's greeting may differ in any other way.
        if isinstance(data, dict) and data.get("version") != VERSION:
            raise RefusedEntryError(Why.VERSION)
        return codec.read(data, Hello)
    except MalformedError:
        raise RefusedEntryError(Why.MALFORMED) from None


async def _relay(socket: web.WebSocketResponse, place: MemberConnection) -> None:
    sending = asyncio.create_task(_send_notices(socket, place))
    try:
        await _read_requests(socket, place)
    finally:
        place.close()
        sending.cancel()


async def _read_requests(socket: web.WebSocketResponse, place: MemberConnection) -> None:
    latest = 0
    async for message in socket:
        if message.type is WSMsgType.ERROR:
            return
        try:
            data = codec.parsed(message.data)
            request: Request = codec.read(data, Request)
            number, seen = data.get("n"), data.get("seen")
            if not (type(number) is type(seen) is int):
                raise MalformedError
        except MalformedError:
            place.ask(None)
            continue
        if number > latest:
            latest = number
            place.ask(request, seen)
        else:
            place.ignore()


async def _send_notices(socket: web.WebSocketResponse, place: MemberConnection) -> None:
    has_news = asyncio.Event()
    place.wake = has_news.set
    with suppress(ConnectionError):
        while not (place.is_saved or place.is_closed):
            await has_news.wait()
        await socket.send_str(_frame([(None, place.welcome), *place.take()]))
        while (notices := place.take()) or not place.is_closed:
            if notices:
                await socket.send_str(_frame(notices))
            else:
                has_news.clear()
                await has_news.wait()
    await socket.close()


def _frame(messages: Iterable[tuple[int | None, FromTable]]) -> str:
    return codec.to_text([{"n": n, **codec.written(message, FromTable)} for n, message in messages])
