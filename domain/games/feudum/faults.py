"""What can be wrong with a corrected pack, beyond its types."""

from collections.abc import Iterable, Iterator
from typing import get_args

from domain.games.feudum import vocabulary as v
from domain.games.feudum.components import FeudumPack
from domain.games.feudum.state import MOST_SEATS
from domain.games.feudum.wording import RANKS
from domain.packs import Fault, repeated_ids
from domain.words import listed, quoted

_TRADES = ("ship_farm", "buy_goods", "buy_vessel", "buy_own_row", "buy_seals", "buy_bead")


def pack_faults(pack: FeudumPack) -> Iterator[Fault]:
    named = ("regions", "locations", "cards", "abilities", "functions", "mandates", "charters")
    yield from repeated_ids(pack, *named)
    yield from repeated_ids(pack, "scrolls")
    yield from _rosters(pack)
    yield from _map(pack)
    yield from _tracks(pack)
    yield from _guilds(pack)
    for index, mandate in enumerate(pack.mandates):
        if any((each.gain == "attack") != mandate.weapon for each in mandate.options):
            yield Fault("exactly a weapon's options gain attack", "mandates", index, "options")
        if len({each.id for each in mandate.options}) < len(mandate.options):
            yield Fault("two options have the same id", "mandates", index, "options")


def _rosters(pack: FeudumPack) -> Iterator[Fault]:
    """The rules know these by name, so each is there once."""
    rosters: dict[tuple[str, str], Iterable[str]] = {
        ("cards", "id"): v.CARDS,
        ("abilities", "id"): get_args(v.AbilityId),
        ("abilities", "card"): v.CARDS,
        ("goods", "id"): v.GOODS,
        ("guilds", "id"): v.GUILDS,
        ("vessels", "id"): v.VESSELS,
        ("monsters", "id"): v.MONSTERS,
        ("landscapes", "id"): get_args(v.Tile),
        ("discs", "kind"): ("outpost", "farm", "town"),
        ("improvements", "source"): ("outpost", "farm", "town"),
    }
    for (part, field), wanted in rosters.items():
        if sorted(getattr(each, field) for each in getattr(pack, part)) != sorted(wanted):
            yield Fault(f"there must be one each of {listed(wanted)}", part, field=field)
    if tuple(rank.id for rank in pack.ranks) != RANKS:
        yield Fault(f"the ranks are {listed(RANKS)}, in that order", "ranks", field="id")


def _map(pack: FeudumPack) -> Iterator[Fault]:
    regions = [each.id for each in pack.regions]
    for index, location in enumerate(pack.locations):
        if location.region not in regions:
            problem = f"there is no region {quoted(location.region)}"
            yield Fault(problem, "locations", index, "region")
    references = (
        ("routes", "a"),
        ("routes", "b"),
        ("monsters", "deploy_at"),
        ("charters", "locations"),
    )
    for part, field in references:
        for index, record in enumerate(getattr(pack, part)):
            ids = getattr(record, field)
            for id in [ids] if isinstance(ids, str) else ids:
                if id not in pack.location:
                    yield Fault(f"there is no location {quoted(id)}", part, index, field)
    if not pack.starts:
        yield Fault("there must be a start location", "locations", field="start")
    starts = len(pack.starts)
    for field, needed in (("on_start", starts), ("elsewhere", len(pack.locations) - starts)):
        if sum(getattr(each, field) for each in pack.discs) != needed:
            yield Fault(f"these must add up to {needed}, one a location", "discs", field=field)


def _tracks(pack: FeudumPack) -> Iterator[Fault]:
    regions = len(pack.regions)
    for part, field in (("epochs", "epoch"), ("tiles", "epoch"), ("voyage", "space")):
        for index, record in enumerate(getattr(pack, part)):
            if getattr(record, field) != index + 1:
                yield Fault(f"these count up from 1: this is {index + 1}", part, index, field)
    if not pack.tiles or len(pack.epochs) != len(pack.tiles) + 1:
        yield Fault("every epoch but the last must have tiles", "tiles")
    for index, tiles in enumerate(pack.tiles):
        if len(tiles.landscapes) != regions:
            yield Fault("there must be one for each region", "tiles", index, "landscapes")
    for index, epoch in enumerate(pack.epochs):
        if epoch.stacks > regions:
            yield Fault(f"there are only {regions} stacks", "epochs", index, "stacks")
    if len(pack.numbers.region_vp) <= regions:
        yield Fault(f"it must go from 0 to {regions} regions", "numbers", field="region_vp")
    for index, favour in enumerate(pack.favours):
        if favour.kept > favour.harvest:
            yield Fault("no more can be kept than is harvested", "favours", index, "kept")


def _guilds(pack: FeudumPack) -> Iterator[Fault]:
    numbers = pack.numbers
    if not len(pack.function) == len(pack.functions) == len(v.GUILDS) * len(v.FUNCTIONS):
        yield Fault("each guild has one trade, one pull and one push", "functions", field="kind")
    for index, function in enumerate(pack.functions):
        allowed = {"trade": 0, "pull": 1, "push": len(numbers.push_vp)}[function.kind]
        if len(function.thresholds) != allowed:
            yield Fault(
                f"a {function.kind} has {allowed} of them", "functions", index, "thresholds"
            )
        if (function.op in _TRADES) != (function.kind == "trade"):
            yield Fault(f"this is not what a {function.kind} does", "functions", index, "op")
        if function.op == "invent" and function.count > len(pack.barrels):
            yield Fault("there are not so many barrels of krud", "functions", index, "count")
    for index, good in enumerate(pack.goods):
        if good.market_start > len(good.prices):
            yield Fault("the shelf has fewer spaces", "goods", index, "market_start")
        if good.workshop_start > numbers.workshop_pile:
            yield Fault("a pile holds fewer", "goods", index, "workshop_start")
        if good.id == "food" and good.count < numbers.start_food * MOST_SEATS:
            yield Fault("the players begin with more food than this", "goods", index, "count")
    if len({each.value for each in pack.beads}) < len(pack.beads):
        yield Fault("each value must be listed once", "beads", field="value")
    limits = {
        "start_markers": numbers.markers,
        "row_start": sum(numbers.row_sections),
        "rosary_start": numbers.rosary,
        "chickens_start": numbers.chickens,
    }
    for field, most in limits.items():
        if getattr(numbers, field) > most:
            yield Fault(f"this can be at most {most}", "numbers", field=field)
