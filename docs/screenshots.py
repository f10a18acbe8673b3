"""Makes the README's pictures by playing: `uv run python -m docs.screenshots [GAME...]`."""

import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from docs.odin_scene import plan_a_homestead
from tests.support.browser import DESKTOP, Visitor, chromium, find_chromium, mover_among
from tests.support.moat_cailin import MoatCailin
from tests.support.remote import Json, RemoteTable, preferring
from tests.support.served import Served

IMAGES = Path(__file__).with_name("images")
SIZE_LIMIT = 600_000
FLOWN = 7
ROUNDS_BUILT = 6
ROUNDS_RULED = 3

_RESHAPING = ("Loki: add a loop", "Loki: slide")
_SPREADING = {"migrate", "move", "influence", "improve"}
_PLAIN = ("Fly", "Discard Mountain", "Discard", "Draw a flight card", "End turn")


def main() -> None:
    if (path := find_chromium()) is None:
        sys.exit("Chromium is not on PATH. Install it, or name it in MEADHALL_CHROMIUM.")
    scenes = {
        "ravens": _ravens,
        "vikings": _vikings,
        "thrones": _thrones,
        "odin": _odin,
        "feudum": _feudum,
    }
    if unknown := set(sys.argv[1:]) - scenes.keys():
        sys.exit(f"There is no picture of {', '.join(unknown)}. Choose from {', '.join(scenes)}.")
    with tempfile.TemporaryDirectory() as data, Served(Path(data)) as served, chromium(path) as web:
        for game in sys.argv[1:] or scenes:
            page = scenes[game](web, served.url).page
            page.mouse.move(0, 0)
            if len(picture := page.screenshot()) > SIZE_LIMIT:
                sys.exit(f"The picture has {len(picture):,} bytes, and may have {SIZE_LIMIT:,}.")
            IMAGES.mkdir(exist_ok=True)
            (IMAGES / f"{game}.png").write_bytes(picture)


def _visitor(web: Browser) -> Visitor:
    return Visitor(web.new_context(**DESKTOP, reduced_motion="reduce"))


def _vikings(web: Browser, url: str) -> Visitor:
    """Three clans build for some rounds, and one is shown as it begins a turn with a raid open."""
    player = _visitor(web)
    table = RemoteTable(player.page.request, url, "vikings", "Astrid", "Bjorn", "Sigrid")
    frame = table.advance(
        lambda frame: (
            frame["view"]["round"] >= ROUNDS_BUILT
            and any(each["command"]["type"] == "attack" for each in frame["prompt"]["options"])
        ),
        preferring("Complete", "Buy Door", "Build Tavern", "Build", "Buy Herring", "End turn"),
    )
    table.show(player, frame["seat"])
    return player


def _thrones(web: Browser, url: str) -> Visitor:
    """Stark, attacked from the sea, is about to play a card."""
    stark = _visitor(web)
    opening = MoatCailin(stark.page.request, url)
    opening.attack()
    opening.show(stark, "stark")
    stark.tap("Eddard Stark")
    stark.page.mouse.move(330, 560)
    stark.page.mouse.down()
    stark.page.mouse.move(190, 620)
    stark.page.mouse.up()
    return stark


def _odin(web: Browser, url: str) -> Visitor:
    return plan_a_homestead(_visitor(web), url)


def _ravens(web: Browser, url: str) -> Visitor:
    for _ in range(10):
        astrid, bjorn = _visitor(web), _visitor(web)
        astrid.start(url, "Play a friend", "Astrid")
        bjorn.page.goto(astrid.link("Invite link"))
        bjorn.sit("Bjorn")
        if _play_to_a_good_moment(astrid, bjorn):
            return astrid
    sys.exit("No game reached a position worth showing. Run this again.")


def _play_to_a_good_moment(astrid: Visitor, bjorn: Visitor) -> bool:
    """Bjorn bends the track. Astrid keeps her Loki cards, and is shown when she can fly."""
    astrid.reach(3)
    bjorn.reach(3)
    sites = [
        "Loop at 11 and 12 on Astrid",
        "Loop at 5 and 6 on Bjorn",
        "Slide card 14",
        "Slide card 8",
    ]
    while mover := mover_among(astrid, bjorn):
        lit = mover.lit()
        if mover is bjorn:
            ways = [label for label in lit if ", " in label or "toward" in label]
            choices = (*ways, *sites, "Slide card", *_RESHAPING, "Draw a Loki", *_PLAIN)
            if (tapped := bjorn.tap_first(*choices)).startswith("Loop at"):
                sites = [site for site in sites if not tapped.startswith(site)]
            continue
        flown = int(astrid.page.locator(".score").first.text_content().split()[-1])
        kinds = [astrid.page.locator(f".mine .{kind}-card").count() for kind in ("flight", "loki")]
        if flown >= FLOWN and kinds[0] > 2 and any(label.startswith("Fly") for label in lit):
            return True
        astrid.tap_first(*(["Draw a Loki"] if kinds[1] < 2 else []), *_PLAIN)
    return False


def _feudum(web: Browser, url: str) -> Visitor:
    """Four lords spread over the land, and one is shown with a card to play."""
    player = _visitor(web)
    table = RemoteTable(player.page.request, url, "feudum", "Astrid", "Bjorn", "Gudrun", "Leif")
    chance = random.Random(0)

    def pick(options: list[Json]) -> Json:
        def appeal(option: Json) -> float:
            command = option["command"]
            cards = _SPREADING.intersection(command.get("cards", ()))
            waste = command["type"] in ("forfeit", "withdraw") or bool(command.get("pouch"))
            return len(cards) + len(command.get("locations", ())) - waste + chance.random()

        return max(options, key=appeal)

    frame = table.advance(
        lambda frame: (
            frame["view"]["round"] >= ROUNDS_RULED
            and any(each["label"] == "Move" for each in frame["prompt"]["options"])
        ),
        pick,
    )
    table.show(player, frame["seat"])
    return player


if __name__ == "__main__":
    main()
