"""The pages that people see, and their static files. Whatever changes, they fetch from the API."""

import errno
from contextlib import suppress
from functools import cache
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from domain.games import TITLES
from domain.words import quoted
from services.catalogue import (
    TABLE_PACKAGE,
    guide_markdown,
    offered_pack,
    rule_texts,
    rules_markdown,
)
from services.gateway.context import HALL
from services.gateway.pages.build import build_id
from services.gateway.pages.rulebook import Rulebook, rulebook_of
from services.packs.showing import pack_info, shown_cards
from services.store.errors import StoreAway

STATIC = Path(__file__).parent.with_name("static")

_TEMPLATES = Environment(
    loader=FileSystemLoader(STATIC.with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
)


def add_pages(app: web.Application) -> None:
    _TEMPLATES.globals["build"] = build_id()
    app.router.add_get("/", _home)
    app.router.add_get("/rules/{game}", _rules)
    app.router.add_get("/tables/{id}", _table)
    app.router.add_get("/tables/{id}/audit/{seq:[0-9]{1,15}}", _audit)
    app.router.add_get("/verify", _verify)
    app.router.add_get("/favicon.ico", _favicon)
    app.router.add_static("/static", STATIC)
    app.middlewares.append(_kind_to_the_lost)
    app.on_response_prepare.append(_revalidate)


async def _home(request: web.Request) -> web.Response:
    corrected = request.app[HALL].corrected
    packs = {id: pack_info(title, offered_pack(title, corrected)) for id, title in TITLES.items()}
    covers, demo = _games_with_covers(), request.app[HALL].settings.demo
    return page("home.html", titles=TITLES.values(), covers=covers, packs=packs, demo=demo)


async def _rules(request: web.Request) -> web.Response:
    game = request.match_info["game"]
    if game == "table":
        return page("rules.html", book=_rulebook(TABLE_PACKAGE), title=None)
    if (title := TITLES.get(game)) is None:
        return _missing(f"This hall has no game called {quoted(game)}.")
    pack = offered_pack(title, request.app[HALL].corrected)
    return page(
        "rules.html",
        book=_rulebook(title.package),
        guide=_guide(title.package),
        title=title,
        pack=pack_info(title, pack),
        bases=pack.bases(),
        cards=shown_cards(title, pack),
    )


async def _table(request: web.Request) -> web.Response:
    hall, table = request.app[HALL], request.match_info["id"]
    with suppress(StoreAway):  # then the page says so, and waits for the table
        if not await hall.tables.exists(table):
            return _missing("There is no table at this address. Was all of the link copied?")
    return page("table.html", table=table, public_url=hall.settings.public_url)


async def _audit(request: web.Request) -> web.Response:
    table = request.match_info["id"]
    if not await request.app[HALL].tables.exists(table):
        return _missing("There is no table at this address. Was all of the link copied?")
    return page("audit.html", table=table, seq=int(request.match_info["seq"]))


async def _verify(_: web.Request) -> web.Response:
    return page("verify.html")


async def _favicon(_: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "favicon.svg")


@web.middleware
async def _kind_to_the_lost(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPNotFound:
        if request.path.startswith("/api/"):
            raise
    except OSError as error:
        if error.errno != errno.ENAMETOOLONG:  # of a static file
            raise
    return _missing(f"There is no page {quoted(request.path, 80)}.")


async def _revalidate(request: web.Request, response: web.StreamResponse) -> None:
    """Modules have no version in their names, so a stale one could meet a new one."""
    if request.path.startswith("/static/"):
        response.headers["Cache-Control"] = "no-cache"


def _missing(reason: str) -> web.Response:
    return page("missing.html", status=404, reason=reason)


def page(template: str, status: int = 200, **facts: object) -> web.Response:
    html = _TEMPLATES.get_template(template).render(facts)
    return web.Response(text=html, status=status, content_type="text/html")


@cache
def _games_with_covers() -> set[str]:
    return {cover.parent.name for cover in STATIC.glob("games/*/cover.svg")}


@cache
def _rulebook(package: str) -> Rulebook:
    return _linked(rules_markdown(package), package)


@cache
def _guide(package: str) -> Rulebook:
    return _linked(f"# Guide\n\n{guide_markdown(package)}", package)


def _linked(markdown: str, package: str) -> Rulebook:
    addresses = {rule: f"/rules/table#{rule}" for rule in rule_texts(TABLE_PACKAGE)}
    addresses |= {rule: f"#{rule}" for rule in rule_texts(package)}
    return rulebook_of(markdown, addresses.get)
