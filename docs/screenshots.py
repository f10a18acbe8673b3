"""Makes the README's picture by playing a game: `uv run python -m docs.screenshots`."""

import sys
import tempfile
from pathlib import Path

from tests.support.browser import DESKTOP, Visitor, chromium, find_chromium, mover_among
from tests.support.served import Served

PICTURE = Path(__file__).with_name("images") / "ravens.png"
SIZE_LIMIT = 300_000
FLOWN = 7

_RESHAPING = ("Loki: add a loop", "Loki: slide")
_PLAIN = ("Fly", "Discard Mountain", "Discard", "Draw a flight card", "End turn")


def main() -> None:
    if (path := find_chromium()) is None:
        sys.exit("Chromium is not on PATH. Install it, or name it in MEADHALL_CHROMIUM.")
    with tempfile.TemporaryDirectory() as data, Served(Path(data)) as served, chromium(path) as web:
        for _ in range(10):
            astrid, bjorn = (
                Visitor(web.new_context(**DESKTOP, reduced_motion="reduce")) for _ in range(2)
            )
            astrid.start(served.url, "Play a friend", "Astrid")
            bjorn.page.goto(astrid.link("Invite link"))
            bjorn.sit("Bjorn")
            if _play_to_a_good_moment(astrid, bjorn):
                break
        else:
            sys.exit("No game reached a position worth showing. Run this again.")
        astrid.page.mouse.move(0, 0)
        picture = astrid.page.screenshot()
    if len(picture) > SIZE_LIMIT:
        sys.exit(f"The picture has {len(picture):,} bytes, and may have {SIZE_LIMIT:,}.")
    PICTURE.parent.mkdir(exist_ok=True)
    PICTURE.write_bytes(picture)


def _play_to_a_good_moment(astrid: Visitor, bjorn: Visitor) -> bool:
    """Bjorn bends the track. Astrid keeps her Loki cards, and is shown when she can fly."""
    astrid.reach(3)
    bjorn.reach(3)
    sites = ["Loop at 11 and 12 on H", "Loop at 5 and 6 on M", "Slide card 14", "Slide card 8"]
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


if __name__ == "__main__":
    main()
