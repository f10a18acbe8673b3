"""How this game's things are named in labels, refusals and the log."""

from collections.abc import Iterable, Sequence

from domain.games.feudum.components import FeudumPack
from domain.games.feudum.state import Player, Wild
from domain.games.feudum.vocabulary import GOODS, Goods, Piece, Resource
from domain.messages import Voice
from domain.words import counted, listed

Say = Voice[FeudumPack]

RANKS = ("master", "journeyman", "apprentice")
CHARITIES = {"farmers_purse": "the farmer's purse", "church_coffer": "the church coffer"}


def plain(id: str) -> str:
    """`flying machine`."""
    return id.replace("_", " ")


def one(id: str) -> str:
    """`an orchard`."""
    return f"{'an' if id[0] in 'aeiou' else 'a'} {plain(id)}"


def goods(cubes: Goods) -> str:
    """`2 iron and 1 wood`."""
    return listed([f"{cubes.count(good)} {good}" for good in GOODS if good in cubes])


def resources(amount: int, resource: Resource) -> str:
    return f"{amount} {resource}" if resource in GOODS else counted(amount, resource)


def wilds(tiles: Iterable[Wild]) -> str:
    return listed(f"{one(each.tile)} tile as {each.good}" for each in tiles)


def names(pack: FeudumPack, ids: Iterable[str]) -> str:
    return listed([pack.names[id] for id in ids])


def piece(owner: Player, which: Piece) -> str:
    """`behemoth`, `monk`, or `monk 2` for a player who has several."""
    if isinstance(which, str):
        return plain(which)
    characters = [pawn and pawn.character for pawn in owner.pawns]
    name = characters[which] or "pawn"
    return f"{name} {which + 1}" if characters.count(characters[which]) > 1 else name


def spaces(pack: FeudumPack, ids: Iterable[str]) -> str:
    return listed([f"row {pack.scroll[id].row} column {pack.scroll[id].column}" for id in ids])


def markers(rows: Iterable[int], names: Sequence[str]) -> str:
    """`a marker from Astrid's row and a marker from spare row 4`."""
    whose = (f"{names[n]}'s row" if n < len(names) else f"spare row {n + 1}" for n in rows)
    return listed(f"a marker from {row}" for row in whose)


def points(least: int, most: int) -> str:
    return f"{most} VP" if least == most else f"{least} to {most} VP"
