"""This module checks, counts and opens every WebSocket, a terminal's or a page's."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMessage, web

from uno_access.net.limits import THIS_COMPUTER, Limits, client_at
from uno_access.net.protocol import HEARTBEAT

# It is given an open socket, its first message, and the name under which its client is limited.
SocketHandler = Callable[[web.WebSocketResponse, WSMessage, str], Awaitable[None]]

_SECONDS_TO_CLOSE = 1


class SocketAcceptor:
    def __init__(self, limits: Limits, proxy: str | None) -> None:
        self.sockets: set[web.WebSocketResponse] = set()
        self._limits = limits
        self._proxy = proxy
        self._connections: Counter[str] = Counter()

    async def accept(self, request: web.Request, handle: SocketHandler) -> web.WebSocketResponse:
        # A browser always names the page that opens a socket, and any page may try.
        origin = request.headers.get("Origin")
        if origin is not None and origin.partition("://")[2].lower() != request.host.lower():
            raise web.HTTPForbidden
        client, limits = self._client(request), self._limits
        has_enough = self._connections[client] >= limits.connections_each
        if len(self.sockets) >= limits.connections or (has_enough and client != THIS_COMPUTER):
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            timeout=_SECONDS_TO_CLOSE,
            heartbeat=HEARTBEAT,
            compress=False,
            max_msg_size=limits.message_bytes,
        )
        self.sockets.add(socket)
        self._connections[client] += 1
        try:
            await socket.prepare(request)
            with suppress(ConnectionError, TimeoutError):
                # The socket's own timeout would start again at each ping.
                async with asyncio.timeout(limits.seconds_to_greet):
                    first = await socket.receive()
                await handle(socket, first, client)
            await socket.close()
            return socket
        finally:
            self.sockets.remove(socket)
            self._connections[client] -= 1
            if not self._connections[client]:
                del self._connections[client]

    def server_of(self, request: web.Request) -> str:
        """Return the server's address, as the client reaches it."""
        scheme = request.headers.get("X-Forwarded-Proto") if self._is_proxied(request) else None
        return f"{'https' if scheme == 'https' else 'http'}://{request.host}"

    async def close_all(self, app: web.Application) -> None:
        closing = (socket.close(code=WSCloseCode.GOING_AWAY) for socket in [*self.sockets])
        await asyncio.gather(*closing, return_exceptions=True)

    def _is_proxied(self, request: web.Request) -> bool:
        return self._proxy is not None and request.remote == self._proxy

    def _client(self, request: web.Request) -> str:
        named = request.headers.get("X-Real-IP") if self._is_proxied(request) else None
        return client_at(named or request.remote or "")


ACCEPTOR = web.AppKey("acceptor", SocketAcceptor)
