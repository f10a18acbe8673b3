"""The route that lists the games."""

import msgspec
from aiohttp import web

from domain.games import TITLES
from domain.title import Title
from services.catalogue import Corrected, offered_pack
from services.gateway.context import HALL
from services.gateway.contract import wire
from services.gateway.contract.routing import PREFIX, Routes
from services.packs.showing import pack_info

routes = Routes(PREFIX)


@routes.add("GET", "/games", reply=wire.Games)
async def list_games(request: web.Request) -> wire.Games:
    """The games that can be played here."""
    corrected = request.app[HALL].corrected
    return wire.Games([_game_info(title, corrected) for title in TITLES.values()])


def _game_info(title: Title, corrected: Corrected) -> wire.GameInfo:
    _, schemas = msgspec.json.schema_components([title.settings])
    settings = schemas[title.settings.__name__]["properties"]
    pack = pack_info(title, offered_pack(title, corrected))
    return wire.GameInfo(
        title.id, title.name, title.blurb, title.variants, list(title.bots), settings, pack
    )
