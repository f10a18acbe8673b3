"""Any move of A Game of Thrones, made by tapping the map and the dock. Never by the prompt bar."""

import json
from collections import Counter

import msgspec

from domain.bots import Sight
from domain.games.thrones import TITLE
from domain.messages import Command
from services.catalogue import shipped_pack
from tests.support.remote import Json
from tests.support.sitter import Sitter

PACK = shipped_pack(TITLE)
NAMES = PACK.components.names

_IN_SIGHT = """(label) => [...document.querySelectorAll(".panzoom .target")].some((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return each.dataset.key === label && each.contains(top);
})"""


class ThronesSitter(Sitter):
    game = "thrones"

    def step(self, sight: Sight, command: Command) -> str:
        """The step, its card's effect, and the types of command on offer."""
        step, options = self.frame["view"]["step"], self.frame["prompt"]["options"]
        types = sorted({option["command"]["type"] for option in options})
        return "-".join([step.get("effect", {}).get("op", step["type"]), *types])

    def tap_out(self, sight: Sight, command: Command) -> None:
        move = json.loads(msgspec.json.encode(command))
        prepare = getattr(self, f"_{move['type']}", None)
        last = prepare(move) if prepare else None
        self.note(f"{self.step(sight, command)}--{move['type']}-ready")
        self._tap(last or self._label(move))

    def _tap(self, label: str, in_dock: str | None = None) -> None:
        """On the map if its window shows the place, and else by its name in the dock."""
        lit = self.visitor.lit()
        assert label in lit or in_dock in lit, f"{label} is not among {lit}."
        self.visitor.settle()
        if self.page.evaluate(_IN_SIGHT, label):
            self.visitor.tap(label, ".panzoom")
        else:
            self.visitor.tap(in_dock or label, ".column")

    def _label(self, move: Json) -> str:
        options = self.frame["prompt"]["options"]
        return next(option["label"] for option in options if option["command"] == move)

    def _answers(self) -> list[str]:
        buttons = self.visitor.board.locator(".answers .target")
        return buttons.evaluate_all("all => all.map(e => e.dataset.key)")

    def _point(self, area: str) -> None:
        """The only area on offer is chosen already, and a second tap would let go of it."""
        label = f"Choose {NAMES[area]}"
        if self.visitor.board.locator(f'.chips [data-key="{label}"]:not([aria-current])').count():
            self._tap(label)

    def _place_orders(self, move: Json) -> str:
        for each in move["orders"]:
            area = NAMES[each["area"]]
            self._tap(f"Give an order in {area}", f"{area}: order")
            self.note("order-tokens")
            self._tap(NAMES[each["order"]])
        return self._answers()[0]

    def _swap_order(self, move: Json) -> str:
        self._tap(f"Swap the order in {NAMES[move['area']]}…")
        return NAMES[move["order"]]

    def _march(self, move: Json) -> str:
        self._tap(f"March from {NAMES[move['origin']]}…")
        self.note("march-from")
        for to in dict.fromkeys(each["to"] for each in move["moves"]):
            going = Counter(NAMES[each["unit"]] for each in move["moves"] if each["to"] == to)
            free = sorted({label for label in self.visitor.lit() if label.startswith("Pick ")})
            for label in free if len(free) > going.total() else []:
                if going[unit := label.removeprefix("Pick ").rpartition(" ")[0]]:
                    going[unit] -= 1
                    self._tap(label)
                    self.note("march-split")
            self._send_units(to, sum(each["to"] == to for each in move["moves"]))
        return self._answers()[move["leave_token"]]

    def _send_units(self, to: str, count: int) -> None:
        """The board asks the server about each unit in turn before it shows them gone."""
        self._tap(f"Send to {NAMES[to]}")
        gone = self.visitor.board.locator(f'.dock [data-key$=" back from {NAMES[to]}"]')
        gone.nth(count - 1).wait_for()
        self.visitor.reach(0)

    def _muster(self, move: Json) -> str | None:
        """An upgrade waits for its footman, and a footman for the room that an upgrade makes."""
        for new in sorted(move["recruits"], key=lambda each: not each["upgrade"]):
            self._point(new["area"])
            self.note("muster-here")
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
        view = self.frame["view"]
        for side in ("attacker", "defender"):
            for area in move[side]:
                house = (view["plea"] or view["combat"][side]["tally"])["house"]
                seat = next(each["seat"] for each in view["houses"] if each["id"] == house)
                player = self.frame["players"][seat]["name"]
                self._tap(f"{NAMES[area]} supports {player} ({NAMES[house]})")

    def _bid(self, move: Json) -> None:
        self._tap(f"{move['power']} power")

    def _rank(self, move: Json) -> str:
        """Places that follow by force are filled in, and the last choice sends the track."""
        while True:
            tiles = self.visitor.board.locator(".ranking [data-house]")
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
            if not self.visitor.board.locator(f'[data-key="{NAMES[card]}"][aria-current]').count():
                self._tap(NAMES[card])

    _choose_card = _keep_objectives = _give_objective = _play_card
    _take_objective = _score_objective = _play_card
