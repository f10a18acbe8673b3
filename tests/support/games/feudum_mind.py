"""What to play in Feudum, from a seat's sight alone, so as to meet many kinds of step."""

import json
import re
from collections import Counter
from itertools import pairwise
from random import Random

import msgspec

from domain.chance import Chance
from domain.games.feudum.commands import Attack, DiscardWrit, PlayMandate, Starve
from tests.support.games.feudum import FEUDUM
from tests.support.reaching import way_to

_TRIES = 5
_WHIMSY = 0.3
"""How often it makes any move at all, which leads where the standard bot never goes."""
_QUARRELS = re.compile(r"Conquer|Starve|(?<!^)Defend|noble")
"""Fights are rare among bots, so it leans to the options that lead to one."""


def plain(value):
    """As the API gives it."""
    return msgspec.json.decode(msgspec.json.encode(value))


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


def kinds(rule, way):
    """The question's rule, and what each option on the way to a move chooses."""
    found = []
    for draft, command in pairwise([None, *(plain(option.command) for option in way)]):
        work = (command.get("guild"), command.get("function")) if draft and "feast" in draft else ()
        words = (rule, command["type"], *work, *gained(command, draft))
        found.append(" ".join(filter(None, words)))
    return found


class Mind:
    """Takes a kind of step that is new to it if it finds one, and else asks the standard bot."""

    def __init__(self, seed):
        self.random, self.seen = Random(seed), set()

    def way(self, sight, rule):
        """The options that lead to its move."""

        def news(way):
            return len(set(kinds(rule, way)) - self.seen)

        best = max((self._wander(sight) for _ in range(_TRIES)), key=news)
        fight = isinstance(best[0].command, Attack | Starve)
        if fight or news(best) or self.random.random() < _WHIMSY:
            return best
        return way_to(FEUDUM.standard_bot(sight, Chance(self.random.randbytes(8))), sight)

    def _wander(self, sight):
        def pick(options):
            weights = [1 + 4 * len(_QUARRELS.findall(each.label)) for each in options]
            return self.random.choices(options, weights)[0]

        way = [pick(sight.options)]
        while way[-1].draft:
            way.append(pick(sight.narrow(way[-1].command)))
        return way


class Hoarder(Mind):
    """Moves at random, but parts with no writ until the limit makes it."""

    def way(self, sight, rule):
        kept = [o for o in sight.options if not isinstance(o.command, DiscardWrit | PlayMandate)]
        return self._wander(sight if rule == "FEU-8.4" else sight._replace(options=kept))
