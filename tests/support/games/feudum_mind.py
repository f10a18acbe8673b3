"""What to play in Feudum, from a seat's frames alone, so as to meet many kinds of step."""

import json
import re
from collections import Counter
from itertools import pairwise
from random import Random
from typing import Union

import msgspec

from domain.bots import Sight
from domain.chance import Chance
from domain.options import Option, completes
from domain.refusals import Refused
from tests.support.games.feudum import FEUDUM, PACK

_COMMAND = Union[tuple(FEUDUM.commands)]  # noqa: UP007
_TRIES = 5
_WHIMSY = 0.3
"""How often it makes any move at all, which leads where the standard bot never goes."""
_QUARRELS = re.compile(r"Conquer|Starve|(?<!^)Defend|noble")
"""Fights are rare among bots, so it leans to the options that lead to one."""


def typed(command):
    return msgspec.convert(command, _COMMAND)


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


def way_to(move, options, narrow):
    """The options that lead to a command, or `None`."""
    for option in options:
        command = typed(option["command"])
        if not option["draft"] and command == move:
            return [option]
        fits = option["draft"] and completes(move, command)
        if fits and (rest := way_to(move, narrow(option["command"]), narrow)):
            return [option, *rest]
    return None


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
        fight = best[0]["command"]["type"] in ("attack", "starve")
        if fight or self.news(frame, best) or self.random.random() < _WHIMSY:
            return best
        return way_to(self._advice(frame, inside), frame["prompt"]["options"], inside)

    def news(self, frame, way):
        return set(kinds(frame, way)) - self.seen

    def _wander(self, frame, inside):
        def pick(options):
            weights = [1 + 4 * len(_QUARRELS.findall(each["label"])) for each in options]
            return self.random.choices(options, weights)[0]

        way = [pick(frame["prompt"]["options"])]
        while way[-1]["draft"]:
            way.append(pick(inside(way[-1]["command"])))
        return way

    def _advice(self, frame, inside):
        def read(options):
            return [Option(n["label"], typed(n["command"]), n["draft"]) for n in options]

        def narrow(draft):
            try:
                return read(inside(msgspec.to_builtins(draft)))
            except AssertionError as refusal:
                raise Refused("TBL-2.3", str(refusal)) from None

        view = msgspec.convert(frame["view"], FEUDUM.view)
        sight = Sight(frame["seat"], PACK, lambda: view, read(frame["prompt"]["options"]), narrow)
        return FEUDUM.standard_bot(sight, Chance(self.random.randbytes(8)))
