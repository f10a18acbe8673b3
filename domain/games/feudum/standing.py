"""Stars, and the ranks that follow from them (FEU-14)."""

from typing import NamedTuple

from domain.games.feudum.events.guilds import RanksChanged, ReeveDismissed
from domain.games.feudum.state import Realm
from domain.games.feudum.vocabulary import GUILDS, Character, FunctionKind
from domain.secrecy import Seat

_OFFICES = {"push": 0, "pull": 1}
"""The rank, from the top, that each function belongs to."""


class Claim(NamedTuple):
    """What a player has that a guild counts, and the stars that it comes to."""

    pawns: int
    feudums: int
    related: int
    stars: int


NO_CLAIM = Claim(0, 0, 0, 0)


def claims(game: Realm, seat: Seat) -> dict[Character, Claim]:
    numbers = game.pack.numbers
    pawns = [pawn.character for pawn in game.state.players[seat].pawns if pawn]
    ruled = [site.guild or site.kind for site in game.state.sites.values() if site.ruler == seat]
    found = dict.fromkeys(GUILDS, NO_CLAIM)
    for guild in game.pack.guilds:
        members, feudums = pawns.count(guild.id), ruled.count(guild.id)
        related = ruled.count(guild.related)
        if not (members or feudums or related):
            continue
        stars = members * numbers.pawn_stars + feudums * numbers.feudum_stars
        stars += related * numbers.location_stars if stars else 0
        found[guild.id] = Claim(members, feudums, related, stars)
    return found


def rank_count(game: Realm) -> int:
    return sum(rank.min_players <= game.setup.seats for rank in game.pack.ranks)


def holder(game: Realm, guild: Character, function: FunctionKind) -> Seat | None:
    members, rank = game.state.ranks[guild], _OFFICES.get(function)
    return members[rank] if rank is not None and rank < len(members) else None


def feudums_left(game: Realm, guild: Character) -> int:
    built = sum(site.guild == guild for site in game.state.sites.values())
    return game.pack.numbers.feudums_per_guild - built


def rightful(
    game: Realm, guild: Character, held: list[dict[Character, Claim]], order: list[Seat]
) -> list[Seat]:
    """Who should sit in a guild, given everybody's claims and the order that breaks ties."""
    members, players = game.state.ranks[guild], game.state.players
    if not (starred := [seat for seat in order if held[seat][guild].stars]):
        return []
    eligible = [seat for seat in members if seat in starred]
    eligible += [seat for seat in starred if players[seat].markers and seat not in members]
    return sorted(eligible, key=lambda seat: -held[seat][guild].stars)[: rank_count(game)]


def reseat(game: Realm, acting: Seat) -> None:
    state, order = game.state, game.state.order_from(acting)
    held = [claims(game, seat) for seat in range(len(order))]
    for guild in GUILDS:
        _seat(game, guild, [seat for seat in state.ranks[guild] if held[seat][guild].stars])
    changed = True
    while changed:
        changed = False
        for guild in GUILDS:
            changed |= _seat(game, guild, rightful(game, guild, held, order))


def _seat(game: Realm, guild: Character, members: list[Seat]) -> bool:
    if members == game.state.ranks[guild]:
        return False
    game.emit(RanksChanged(guild, tuple(members), rule="FEU-14.3"))
    for seat, player in enumerate(game.state.players):
        if guild in player.reeves and seat not in members[: len(_OFFICES)]:
            game.emit(ReeveDismissed(seat, guild, rule="FEU-15.7"))
    return True
