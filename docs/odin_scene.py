"""A Feast for Odin late in a game: a well-filled home board, a plan on it, and a tile in hand."""

import sys

import msgspec

from domain.bots import Sight
from domain.chance import Chance
from domain.games import TITLES
from domain.options import Option
from domain.table.codec import codec_for
from services.catalogue import shipped_pack
from tests.support.browser import Visitor
from tests.support.remote import Json, RemoteTable

TITLE = TITLES["odin"]
FROM_ROUND = 5
PLANNED_GOODS = 3


def plan_a_homestead(player: Visitor, url: str) -> Visitor:
    """The standard bot plays every seat, until it has a plan that is worth showing."""
    table = RemoteTable(player.page.request, url, "odin", "Astrid", "Bjorn", "Sigrid")
    move: Json = {}

    def worth_showing(frame: Json) -> bool:
        nonlocal move
        move = _bot_move(table, frame)
        at_home = [each["item"] for each in move.get("plan", ()) if each["board"] == 0]
        goods = [item for item in at_home if item not in ("silver", "ore")]
        return frame["view"]["round"] >= FROM_ROUND and len(goods) >= PLANNED_GOODS

    try:
        seat = table.advance(worth_showing, lambda _: {"draft": False, "command": move})["seat"]
    except LookupError:
        sys.exit("The game never reached a position worth showing. Run this again.")
    table.keep_plan(seat, {"tiles": move["plan"]})
    table.show(player, seat)
    player.button("Boards").click()
    goods = player.board.locator(".easel .planned:not(.bare) use")
    goods.last.click()
    player.reach(0)
    return player


def _bot_move(table: RemoteTable, frame: Json) -> Json:
    decode, seat = codec_for(TITLE).command_decoder.decode, frame["seat"]

    def typed(options: list[Json]) -> list[Option]:
        return [
            Option(each["label"], decode(msgspec.json.encode(each["command"])), each["draft"])
            for each in options
        ]

    sight = Sight(
        seat,
        shipped_pack(TITLE).components,
        lambda: msgspec.convert(frame["view"], TITLE.view),
        typed(frame["prompt"]["options"]),
        lambda draft: typed(table.narrow(seat, msgspec.to_builtins(draft))),
    )
    move: Json = msgspec.to_builtins(TITLE.standard_bot(sight, Chance(b"picture")))
    return move
