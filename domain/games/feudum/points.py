"""What a seat scores at a dawn and at the end, term by term (FEU-18.3, FEU-18.4, FEU-19)."""

from collections.abc import Callable, Iterator
from typing import Final

from domain.games.feudum import wording
from domain.games.feudum.state import Category, Realm
from domain.games.feudum.supplies import score
from domain.reckoning import Term, total_of
from domain.secrecy import Seat
from domain.words import counted, listed


def award(game: Realm, seat: Seat, category: Category) -> None:
    rule, terms = COUNTS[category]
    score(game, seat, total_of(terms(game, seat)), category, rule)


def _ranks(game: Realm, seat: Seat) -> Iterator[Term]:
    for guild, members in game.state.ranks.items():
        if seat in members:
            rank = game.pack.ranks[members.index(seat)]
            yield Term(rank.dawn_vp, f"{rank.id} of the {guild} guild")


def _tended(game: Realm, seat: Seat) -> list[str]:
    return [id for id, site in game.state.sites.items() if site.landscape and site.serf == seat]


def _landscapes(game: Realm, seat: Seat) -> Iterator[Term]:
    numbers, names = game.pack.numbers, game.pack.names
    for id in _tended(game, seat):
        if game.state.sites[id].produce:
            yield Term(numbers.stocked_landscape_vp, f"The landscape at {names[id]}")
        else:
            yield Term(numbers.empty_landscape_vp, f"The empty landscape at {names[id]}")


def _regions(game: Realm, seat: Seat) -> Iterator[Term]:
    pack, ruled = game.pack, (id for id, site in game.state.sites.items() if site.ruler == seat)
    regions = sorted({pack.location[id].region for id in (*ruled, *_tended(game, seat))})
    text = f"{counted(len(regions), 'region')}: {wording.names(pack, regions)}"
    yield Term(pack.numbers.region_vp[len(regions)], text)


def _disloyalty(game: Realm, seat: Seat) -> Iterator[Term]:
    state, penalties = game.state, game.pack.numbers.military_penalties
    if state.ruled(seat, "feudum"):
        owed = slice(state.players[seat].military, game.pack.epochs[state.epoch - 1].military_due)
        for space, penalty in list(enumerate(penalties, start=1))[owed]:
            yield Term(-penalty, f"No disc on military space {space}")


def _voyage(game: Realm, seat: Seat) -> Iterator[Term]:
    track, players = game.pack.voyage, game.state.players
    if players[seat].voyage:
        space = track[players[seat].voyage - 1]
        ahead = (track[each.voyage - 1] for each in players if each.voyage > space.space)
        if any(other.section == space.section for other in ahead):
            yield Term(space.vp_trailing, f"Space {space.space}, behind another in its section")
        else:
            yield Term(space.vp_leading, f"Space {space.space}, foremost in its section")


def _locations(game: Realm, seat: Seat) -> Iterator[Term]:
    numbers = game.pack.numbers
    for id, site in game.state.sites.items():
        if site.ruler == seat:
            vp = numbers.final_feudum_vp if site.kind == "feudum" else numbers.final_location_vp
            yield Term(vp, f"The {site.kind} at {game.pack.names[id]}")


def _sets(game: Realm, seat: Seat) -> Iterator[Term]:
    """Feudums first finish the sets that need the fewest of them."""
    state, size, vp = game.state, game.pack.numbers.set_size, game.pack.numbers.set_vp
    wild = len(state.ruled(seat, "feudum"))
    counts = [(each.kind, len(state.ruled(seat, each.kind))) for each in game.pack.discs]
    for kind, count in counts:
        yield from [Term(vp, counted(size, kind))] * (count // size)
    for lacking, kind in sorted((size - count % size, kind) for kind, count in counts):
        if lacking <= wild:
            wild -= lacking
            own = [counted(size - lacking, kind)] * (lacking < size)
            yield Term(vp, listed([*own, counted(lacking, "feudum")]))
    yield from [Term(vp, counted(size, "feudum"))] * (wild // size)


def _shillings(game: Realm, seat: Seat) -> Iterator[Term]:
    held, each = game.state.players[seat].shillings, game.pack.numbers.shillings_per_vp
    yield Term(held // each, f"{counted(held, 'shilling')}, at {each} to a point")


COUNTS: Final[dict[Category, tuple[str, Callable[[Realm, Seat], Iterator[Term]]]]] = {
    "Guild ranks": ("FEU-18.3", _ranks),
    "Landscapes": ("FEU-18.3", _landscapes),
    "Regions": ("FEU-18.3", _regions),
    "Disloyalty": ("FEU-18.4", _disloyalty),
    "Epic voyage": ("FEU-19.2", _voyage),
    "Locations": ("FEU-19.3", _locations),
    "Sets": ("FEU-19.3", _sets),
    "Shillings": ("FEU-19.4", _shillings),
}
"""By category, its rule and how it is counted."""
