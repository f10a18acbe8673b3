"""Where the pawns go with a Move card."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.games.feudum.bot.prospect import Prospect
from domain.games.feudum.bot.worth import promise, worth
from domain.games.feudum.commands import Loot, Move, Stride
from domain.games.feudum.state import Pawn
from domain.games.feudum.vocabulary import GOODS, VESSELS, Vessel

Path = tuple[Stride, ...]

_STEP = 0.1
_FERRY = 1.5
_LOOT = 1.0


def best_move(now: Prospect) -> tuple[Move, Prospect] | None:
    """One pawn at a time takes the path that gains most. The first goes even if none gains."""
    waiting, steps, regions = now.pawns, list[Stride](), now.regions()
    allowed = len(waiting) + sum(beast.owner == now.seat for beast in now.view.monsters.values())
    lures = {id: promise(now, id, regions) * (1 if now.me.markers else 0.3) for id in now.sites}

    def gain(path: Path, pawn: Pawn) -> float:
        others = [each.location for n, each in now.pawns.items() if n != path[0].piece]
        here, there = (0 if id in others else lures[id] for id in (pawn.location, path[-1].to))
        loot = _LOOT * (not steps and any(_loot(now, path[-1].to)))
        return there - here + loot - sum(_FERRY if n.mode == "ferry" else _STEP for n in path)

    while ways := [
        (gain(path, pawn), number, path)
        for number, pawn in waiting.items()
        for path in _paths(now, number, pawn, allowed - len(steps))
    ]:
        gained, number, path = max(ways, key=lambda way: way[0])
        if steps and gained <= 0:
            break
        steps += path
        now = _walked(now, number, waiting.pop(number), path)
    if not steps:
        return None
    ends = {stride.piece: stride.to for stride in steps}.values()
    hauls = [(Move(tuple(steps)), now)] + [
        (Move(tuple(steps), pilfer=loot), _pilfered(now, loot))
        for end in ends
        for loot in _loot(now, end)
    ]
    return max(hauls, key=lambda haul: worth(haul[1]))


def _paths(now: Prospect, number: int, pawn: Pawn, steps: int) -> Iterator[Path]:
    """One of the shortest to each location in reach. None launches or pays more than once."""
    pinned = {each.location for each in now.view.monsters.values() if each.owner != now.seat}
    ferries = now.view.ferries_open and now.me.shillings >= now.pack.numbers.ferry_fare
    seen = {pawn.location}
    queue: list[tuple[str, str | None, Path]] = [(pawn.location, pawn.vessel, ())]
    for here, aboard, path in queue:
        if here in pinned or len(path) >= steps:
            continue
        spent = any(stride.launch or stride.mode == "ferry" for stride in path)
        for to, mode in now.pack.exits[here]:
            free = mode == "road" or mode in now.sites[here].vessels or mode == aboard
            paid = not spent and (ferries if mode == "ferry" else mode in now.me.vessels)
            if to not in seen and (free or paid):
                seen.add(to)
                longer = (*path, Stride(number, to, mode, launch=not free and mode != "ferry"))
                queue.append((to, mode if mode in VESSELS else None, longer))
                yield longer


def _walked(now: Prospect, number: int, pawn: Pawn, path: Path) -> Prospect:
    for stride in path:
        vessel = next((each for each in VESSELS if each == stride.mode), None)
        if stride.mode == "ferry":
            now = now.plus(shillings=-now.pack.numbers.ferry_fare)
        elif stride.launch:
            now = now.but(vessels=_without(now.me.vessels, vessel))
        elif vessel and vessel != pawn.vessel:
            now = now.at(pawn.location, vessels=_without(now.sites[pawn.location].vessels, vessel))
        pawn = replace(pawn, location=stride.to, vessel=vessel)
    return now.but(pawns=(*now.me.pawns[:number], pawn, *now.me.pawns[number + 1 :]))


def _without(vessels: tuple[Vessel, ...], vessel: Vessel | None) -> tuple[Vessel, ...]:
    at = vessels.index(vessel)
    return vessels[:at] + vessels[at + 1 :]


def _loot(now: Prospect, location: str) -> Iterator[Loot]:
    site = now.sites[location]
    if site.kind != "farm" or site.ruler != now.seat:
        yield from (Loot(location, good) for good in GOODS if site.goods[good])
    if site.produce and site.serf != now.seat:
        yield Loot(location)


def _pilfered(now: Prospect, loot: Loot) -> Prospect:
    site = now.sites[loot.location]
    if good := loot.good:
        left = site.goods | {good: site.goods[good] - 1}
        return now.at(loot.location, goods=left).gaining([good])
    assert site.landscape
    resource = now.pack.landscape[site.landscape].resource
    return now.at(loot.location, produce=site.produce - 1).gaining([resource])
