"""How this game's things are named in labels, refusals and the log."""

from collections.abc import Iterable, Mapping
from typing import Final

from domain.games.thrones.components import ThronesPack
from domain.games.thrones.state import Move, Piece, Realm, Recruit, Term
from domain.games.thrones.vocabulary import Token, Track, Unit
from domain.messages import Voice
from domain.words import counted, listed, seated

Say = Voice[ThronesPack]

TRACKS: Final[dict[Track, str]] = {
    "iron_throne": "the Iron Throne",
    "fiefdoms": "the Fiefdoms",
    "kings_court": "the King's Court",
}
TOKENS: Final[dict[Token, str]] = {
    "throne": "the Iron Throne",
    "blade": "the Valyrian Steel Blade",
    "raven": "the Messenger Raven",
}


def who(say: Say, house: str) -> str:
    """`Astrid (Stark)`, or just the house where nobody is known to lead it."""
    name = say.pack.names[house]
    return f"{say.seat(say.factions.index(house))} ({name})" if house in say.factions else name


def leader(game: Realm, house: str) -> str:
    """The same for a label or a question."""
    return f"{seated(game.state.seat_of(house))} ({game.pack.names[house]})"


def names(pack: ThronesPack, ids: Iterable[str]) -> str:
    return listed(pack.names[id] for id in ids)


def units(pack: ThronesPack, kinds: Iterable[Unit]) -> str:
    """`2 footmen and 1 knight`."""
    found = list(kinds)
    parts = [counted(n, u.name, u.plural) for u in pack.units if (n := found.count(u.id))]
    return listed(parts) if parts else "no units"


def pieces(pack: ThronesPack, picked: Iterable[Piece]) -> str:
    """`1 knight in Pyke and 1 ship (routed) in Sunset Sea`."""
    groups: dict[tuple[str, bool], list[Unit]] = {}
    for piece in picked:
        groups.setdefault((piece.area, piece.routed), []).append(piece.unit)
    return listed(
        f"{units(pack, kinds)}{' (routed)' if routed else ''} in {pack.names[area]}"
        for (area, routed), kinds in groups.items()
    )


def moves(pack: ThronesPack, made: Iterable[Move]) -> str:
    groups: dict[str, list[Unit]] = {}
    for move in made:
        groups.setdefault(move.to, []).append(move.unit)
    return "; ".join(f"{units(pack, kinds)} to {pack.names[to]}" for to, kinds in groups.items())


def recruit(pack: ThronesPack, new: Recruit) -> str:
    what = f"a {pack.names[new.unit]}{' from a footman' if new.upgrade else ''}"
    by = f" from {pack.names[new.area]}" if new.to != new.area else ""
    return f"{what} in {pack.names[new.to]}{by}"


def orders(pack: ThronesPack, laid: Mapping[str, str]) -> str:
    """`March +0 in Pyke; Raid in Seagard and Sunset Sea`, from each area's order."""
    areas = {order: [at for at, id in laid.items() if id == order] for order in pack.order}
    return "; ".join(f"{pack.names[id]} in {names(pack, at)}" for id, at in areas.items() if at)


def term(pack: ThronesPack, term: Term) -> str:
    match term.source:
        case "units":
            return units(pack, term.units)
        case "garrison" | "blade":
            return f"the {term.source}"
        case "support":
            return f"{pack.names[term.house or '']}'s support from {pack.names[term.area or '']}"
        case "ability":
            return f"the ability of {pack.names[term.item or '']}"
    return pack.names[term.item or ""]
