"""A player of Feudum who makes every move by tapping the board, and who likes to try new things."""

import json
import os
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Union

import msgspec

from domain.bots import Sight
from domain.chance import Chance
from domain.options import Option, completes
from domain.refusals import Refused
from tests.support.access import assert_plain
from tests.support.games.feudum import FEUDUM, PACK

PICTURES = "FEUDUM_PICTURES"
"""Names a folder that gets a screenshot of each kind of step."""

_COMMAND = Union[tuple(FEUDUM.commands)]  # noqa: UP007
_FREE = ("exchange_tile", "play_mandate", "discard_writ", "take_seal")
_CARDS = {"withdraw": "migrate", "tend": "improve", "attack": "conquer", "starve": "conquer"}
_POUCHES = {"saltpeter": "A fifth card", "sulfur": "Two in a row"}
_TRIES = 5


def gained(command, draft):
    """What a command adds to its draft: a value, or an item of a list, for each field."""
    found = {}
    for name, value in command.items():
        before = (draft or {}).get(name)
        if isinstance(value, list):
            more = Counter(map(json.dumps, value)) - Counter(map(json.dumps, before or ()))
            if more:
                found[name] = json.loads(next(iter(more)))
        elif name not in ("type", "repeat") and value is not None and before is None:
            found[name] = value
    return found


def kinds(frame, way):
    """What is asked, and what each option on the way to a move chooses."""
    found = []
    for draft, command in pairwise([None, *(option["command"] for option in way)]):
        work = (command.get("guild"), command.get("function")) if draft and "feast" in draft else ()
        words = (frame["prompt"]["rule"], command["type"], *work, *gained(command, draft))
        found.append(" ".join(filter(None, words)))
    return found


class Mind:
    """Takes a kind of step that is new to it if it finds one, and else asks the standard bot."""

    def __init__(self, seed):
        self.random, self.seen = Random(seed), set()

    def way(self, frame, narrow):
        """The options that lead to its move."""
        known = {}

        def inside(command):
            if (key := json.dumps(command)) not in known:
                known[key] = narrow(command)
            return known[key]

        ways = [self._wander(frame, inside) for _ in range(_TRIES)]
        best = max(ways, key=lambda way: len(self.news(frame, way)))
        return best if self.news(frame, best) else self._advice(frame, inside)

    def news(self, frame, way):
        return set(kinds(frame, way)) - self.seen

    def _wander(self, frame, inside):
        way = [self.random.choice(frame["prompt"]["options"])]
        while way[-1]["draft"]:
            way.append(self.random.choice(inside(way[-1]["command"])))
        return way

    def _advice(self, frame, inside):
        def typed(options):
            return [Option(n["label"], _typed(n["command"]), n["draft"]) for n in options]

        def search(options):
            for option, each in zip(options, typed(options), strict=True):
                if not each.draft and each.command == move:
                    return [option]
                fits = each.draft and completes(move, each.command)
                if fits and (rest := search(inside(option["command"]))):
                    return [option, *rest]
            return None

        def narrow(draft):
            try:
                return typed(inside(msgspec.to_builtins(draft)))
            except AssertionError as refusal:
                raise Refused("TBL-2.3", str(refusal)) from None

        options, view = frame["prompt"]["options"], msgspec.convert(frame["view"], FEUDUM.view)
        sight = Sight(frame["seat"], PACK, lambda: view, typed(options), narrow)
        move = FEUDUM.standard_bot(sight, Chance(self.random.randbytes(8)))
        return search(options)


class Lord:
    """The hand. It never touches the prompt bar, and fails if the board sends another move."""

    def __init__(self, visitor, mind):
        self.visitor, self.mind, self.moves = visitor, mind, 0
        self._sent = []
        visitor.page.on("request", self._hear)

    def make(self, frame, way):
        visitor, draft = self.visitor, None
        visitor.reach(frame["seq"])
        self._sent.clear()
        for option, kind in zip(way, kinds(frame, way), strict=True):
            new = kind not in self.mind.seen
            if new:
                self.look(kind)
            self._take(option, draft, frame)
            if not option["draft"] and not self._sent:
                if new and option["command"] != (draft or {}).get("command"):
                    self.look(f"{kind} held")
                visitor.tap("Confirm")
            self.mind.seen.add(kind)
            # The board skips the choice of a guild, and lights the functions of all.
            if not _names_guild(option["command"]):
                draft = option
        visitor.reach(frame["seq"] + 1)
        assert self._sent == [way[-1]["command"]]
        self.moves += 1

    def look(self, name):
        page = self.visitor.page
        assert_plain(self.visitor)
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
        if folder := os.environ.get(PICTURES):
            name = f"{page.viewport_size['width']} {name}.png".replace(" ", "-")
            page.screenshot(path=Path(folder, name))

    def _hear(self, request):
        if request.url.endswith("/commands"):
            self._sent.append(request.post_data_json["command"])

    def _take(self, option, draft, frame):
        """Tap the thing that the option is about, and then its words if that is not enough."""
        visitor, command = self.visitor, option["command"]
        if _names_guild(command) or (draft and command == draft["command"]):
            return
        rest = option["label"].removeprefix(draft["label"] if draft else "").lstrip(",:; ")
        words = rest[:1].upper() + rest[1:] or option["label"]
        lit = visitor.lit()
        things = _things(command, draft and draft["command"], frame)
        if not draft and command["type"] in _FREE and words not in lit:
            things = ["Free actions…"]
        found = next((thing for thing in (*things, words) if thing in lit), None)
        assert found, f"Nothing on the board stands for “{option['label']}”: {lit}"
        visitor.tap(found)
        if "Which way?" in visitor.board.locator(".dock").inner_text() and not self._sent:
            if "which way" not in self.mind.seen:
                self.mind.seen.add("which way")
                self.look("which way")
            visitor.tap(words)


def _typed(command):
    return msgspec.convert(command, _COMMAND)


def _names_guild(command):
    return command["type"] == "guild" and command["guild"] and not command["function"]


def _spelled(id):
    return re.sub("_", " ", id).capitalize()


def _things(command, draft, frame):
    """What the board may call the thing that a command adds to its draft."""
    if not draft and "repeat" in command:
        card = "repeat" if command["repeat"] else _CARDS.get(command["type"], command["type"])
        return [PACK.names[card]]
    names = [player["name"] for player in frame["players"]]
    match gained(command, draft):
        case {"tiles": _} | {"bribe": _} | {"reeve": _}:
            return []
        case {"pilfer": {"good": good, "location": id}}:
            return [f"Pilfer {good} at {PACK.names[id]}"]
        case {"steps": {"to": id}} | {"godspeed": {"to": id}}:
            return [PACK.names[id]]
        case {"function": kind}:
            return [f"{_spelled(command['guild'])} {kind}"]
        case {"stack": id}:
            return [f"{PACK.names[id]} tiles"]
        case {"goods": id}:
            return [_spelled(id) + where for where in (" in the barn", " in the market", "")]
        case {"vessel": id}:
            return [f"{_spelled(id)} for sale", _spelled(id)]
        case {"spaces": id}:
            return [f"Scroll in row {PACK.scroll[id].row}, column {PACK.scroll[id].column}"]
        case {"rows": row}:
            return [f"{names[row]}'s row" if row < len(names) else f"Spare row {row + 1}"]
        case {"pouch": good}:
            return [_POUCHES[good]]
        case {"location": id} | {"locations": id} | {"farm": id} | {"cards": id} | {"card": id}:
            return [PACK.names[id]]
        case {"writ": id} if command["type"] == "keep_writ":
            return [PACK.names[id]]
        case added:
            return [_spelled(value) for value in added.values() if isinstance(value, str)]
