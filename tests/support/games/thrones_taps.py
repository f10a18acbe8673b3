"""Any move of A Game of Thrones, made by tapping the map and the dock. Never by the prompt bar."""

import json
import os
from collections import Counter
from pathlib import Path

import msgspec

from domain.games.thrones import TITLE
from domain.messages import Command
from services.catalogue import shipped_pack
from tests.support.access import assert_plain
from tests.support.browser import Visitor
from tests.support.remote import Json

PACK = shipped_pack(TITLE)
NAMES = PACK.components.names
PICTURES = "THRONES_PICTURES"
"""Set it to a folder, for a screenshot of each kind of step when it first comes up."""

_IN_SIGHT = """(label) => [...document.querySelectorAll(".panzoom .target")].some((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return each.dataset.key === label && each.contains(top);
})"""


def kind_of(frame: Json) -> str:
    """The step, its card's effect, and the types of command on offer."""
    step, options = frame["view"]["step"], frame["prompt"]["options"]
    types = sorted({option["command"]["type"] for option in options})
    return "-".join([step.get("effect", {}).get("op", step["type"]), *types])


class Taps:
    def __init__(self, player: Visitor, album: str) -> None:
        self.player, self._album = player, album
        self.seen: set[str] = set()

    def look(self, kind: str) -> None:
        """The first time, check that the page is plain and no wider than the screen."""
        if kind in self.seen:
            return
        self.seen.add(kind)
        page = self.player.page
        self.player.settle()
        if folder := os.environ.get(PICTURES):
            page.screenshot(path=Path(folder, self._album, f"{kind}.png"))
        assert_plain(self.player)
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    def make(self, command: Command, frame: Json) -> None:
        """The page must send exactly this command."""
        move = json.loads(msgspec.json.encode(command))
        self._kind, self._frame = kind_of(frame), frame
        self.player.reach(frame["seq"])
        self.look(self._kind)
        prepare = getattr(self, f"_{move['type']}", None)
        last = prepare(move) if prepare else None
        self.look(f"{self._kind}--{move['type']}-ready")
        with self.player.page.expect_response("**/commands") as reply:
            self._tap(last or self._label(move))
        assert reply.value.ok, reply.value.text()
        assert (
            msgspec.convert(reply.value.request.post_data_json["command"], type(command)) == command
        )

    def _tap(self, label: str, in_dock: str | None = None) -> None:
        """On the map if its window shows the place, and else by its name in the dock."""
        lit = self.player.lit()
        assert label in lit or in_dock in lit, f"{label} is not among {lit}."
        self.player.settle()
        if self.player.page.evaluate(_IN_SIGHT, label):
            self.player.tap(label, ".panzoom")
        else:
            self.player.tap(in_dock or label, ".column")

    def _label(self, move: Json) -> str:
        options = self._frame["prompt"]["options"]
        return next(option["label"] for option in options if option["command"] == move)

    def _answers(self) -> list[str]:
        buttons = self.player.board.locator(".answers .target")
        return buttons.evaluate_all("all => all.map(e => e.dataset.key)")

    def _point(self, area: str) -> None:
        """The only area on offer is chosen already, and a second tap would let go of it."""
        label = f"Choose {NAMES[area]}"
        if self.player.board.locator(f'.chips [data-key="{label}"]:not([aria-current])').count():
            self._tap(label)

    def _place_orders(self, move: Json) -> str:
        for each in move["orders"]:
            area = NAMES[each["area"]]
            self._tap(f"Give an order in {area}", f"{area}: order")
            self.look("order-tokens")
            self._tap(NAMES[each["order"]])
        return self._answers()[0]

    def _swap_order(self, move: Json) -> str:
        self._tap(f"Swap the order in {NAMES[move['area']]}…")
        return NAMES[move["order"]]

    def _march(self, move: Json) -> str:
        self._tap(f"March from {NAMES[move['origin']]}…")
        self.look("march-from")
        for to in dict.fromkeys(each["to"] for each in move["moves"]):
            going = Counter(NAMES[each["unit"]] for each in move["moves"] if each["to"] == to)
            free = sorted({label for label in self.player.lit() if label.startswith("Pick ")})
            for label in free if len(free) > going.total() else []:
                if going[unit := label.removeprefix("Pick ").rpartition(" ")[0]]:
                    going[unit] -= 1
                    self._tap(label)
                    self.look("march-split")
            self._send(to, sum(each["to"] == to for each in move["moves"]))
        return self._answers()[move["leave_token"]]

    def _send(self, to: str, count: int) -> None:
        """The board asks the server about each unit in turn before it shows them gone."""
        self._tap(f"Send to {NAMES[to]}")
        gone = self.player.board.locator(f'.dock [data-key$=" back from {NAMES[to]}"]')
        gone.nth(count - 1).wait_for()
        self.player.reach(0)

    def _muster(self, move: Json) -> str | None:
        """An upgrade waits for its footman, and a footman for the room that an upgrade makes."""
        for new in sorted(move["recruits"], key=lambda each: not each["upgrade"]):
            self._point(new["area"])
            self.look("muster-here")
            what = f"a {NAMES[new['unit']]}{' from a footman' * new['upgrade']}"
            by = f" from {NAMES[new['area']]}" * (new["to"] != new["area"])
            self._tap(f"Muster {what} in {NAMES[new['to']]}{by}…")
        return next(label for label in self._answers() if label.startswith("Muster"))

    def _choose_units(self, move: Json) -> str:
        for piece in move["units"]:
            routed = "routed " * piece["routed"]
            self._tap(f"Choose the {routed}{NAMES[piece['unit']]} in {NAMES[piece['area']]}")
        return self._answers()[0]

    def _raid(self, move: Json) -> None:
        self._point(move["target"] or move["origin"])

    def _retreat(self, move: Json) -> None:
        self._point(move["to"])

    def _consolidate(self, move: Json) -> None:
        self._point(move["area"])

    _remove_order = _consolidate

    def _support(self, move: Json) -> None:
        view = self._frame["view"]
        for side in ("attacker", "defender"):
            for area in move[side]:
                house = (view["plea"] or view["combat"][side]["tally"])["house"]
                seat = next(each["seat"] for each in view["houses"] if each["id"] == house)
                player = self._frame["players"][seat]["name"]
                self._tap(f"{NAMES[area]} supports {player} ({NAMES[house]})")

    def _bid(self, move: Json) -> None:
        self._tap(f"{move['power']} power")

    def _rank(self, move: Json) -> str:
        """Places that follow by force are filled in, and the last choice sends the track."""
        while True:
            tiles = self.player.board.locator(".ranking [data-house]")
            houses = tiles.evaluate_all(
                "all => all.map(e => [e.dataset.house, e.dataset.key, 'last' in e.dataset])"
            )
            wanted = move["houses"][sum(key is None for _, key, _ in houses)]
            label, last = next((key, last) for house, key, last in houses if house == wanted)
            if last:
                return label
            self._tap(label)

    def _play_card(self, move: Json) -> None:
        for card in move.get("cards") or [move["card"]]:
            if not self.player.board.locator(f'[data-key="{NAMES[card]}"][aria-current]').count():
                self._tap(NAMES[card])

    _choose_card = _keep_objectives = _give_objective = _play_card
    _take_objective = _score_objective = _play_card
