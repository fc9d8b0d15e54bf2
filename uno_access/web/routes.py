"""The page's addresses."""

from functools import partial

from aiohttp import web

from uno_access.net.tables import Tables
from uno_access.room.address import CODE
from uno_access.web import files
from uno_access.web.conversation import converse
from uno_access.web.tab import Tabs


def add_routes(app: web.Application, tables: Tables) -> None:
    table = f"/{{code:{CODE}}}"
    for path in ("/", table, f"{table}/", f"{table}/tv"):
        app.router.add_get(path, partial(_page, tables))
    app.router.add_get(f"{table}/page", partial(converse, tables, Tabs(tables)))
    app.router.add_get("/static/{name}", files.static_file)
    app.router.add_get("/sounds/{name}", files.sound)


async def _page(tables: Tables, request: web.Request) -> web.Response:
    return files.page(request, can_open=tables.anyone_opens)
