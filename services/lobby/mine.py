"""One person's games, and the seats that they are offered."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from domain.secrecy import Seat
from domain.table.matters import Role
from projections.lobby import Need, Place, TableCard
from services.accounts.seats import Seats
from services.lobby.cards import Glance, glance_at
from services.lobby.invitations import Invitations
from services.play.credentials import digest
from services.play.tables import Tables

Group = Literal["waiting", "running", "finished"]


class MyGame(Struct):
    table: TableCard
    seat: Seat | None
    role: Role | None
    group: Group
    """A game is finished for one who has resigned, even while it goes on."""
    need: Need | None


class SeatOffer(Struct):
    table: TableCard
    invite: str
    seat: Seat | None = None
    """In a rematch, the one to ask for."""
    rematch_of: str | None = None


class MyGames(Struct):
    games: list[MyGame]
    offers: list[SeatOffer]
    missing: list[str]
    """The tables that do not know the token shown, or are not on this server."""


class Shown(NamedTuple):
    table: str
    token: str


async def my_games(tables: Tables, account: str | None, shown: Sequence[Shown]) -> MyGames:
    link = tables.store.link
    owned = await Seats(link).seats_of(account) if account else []
    invited = await Invitations(link).pending(account) if account else []
    hashes: dict[str, list[str]] = {id: [] for id in (*(own.table for own in owned), *invited)}
    for id, token in shown:
        hashes.setdefault(id, []).append(digest(token))
    glances = await glance_at(tables, hashes)

    joinings = {(own.table, own.joined) for own in owned}
    games = [
        _game(glance.card, place)
        for id, glance in glances.items()
        for place in glance.card.places
        if (id, place.joined) in joinings or _opens(glance, place)
    ]
    games.sort(key=_order)
    seated = {game.table.id for game in games}
    gathering = [id for id in invited if id in glances and glances[id].card.status == "open"]
    offers = [SeatOffer(glances[id].card, glances[id].invite) for id in gathering]
    offers = [offer for offer in offers if offer.table.id not in seated]
    asked = {id: glances[id].rematch for id in seated}
    rematches = {old: new for old, new in asked.items() if new and new not in seated}
    if rematches:
        again = await glance_at(tables, dict.fromkeys(rematches.values(), ()))
        offers = [
            *_rematch_offers(games, rematches, again),
            *(offer for offer in offers if offer.table.id not in again),
        ]
    missing = {id for id, _ in shown if not (id in glances and glances[id].passes)}
    return MyGames([game for game in games if not game.table.cancelled], offers, sorted(missing))


def _opens(glance: Glance, place: Place) -> bool:
    return any(party == place.party and since >= place.keyed for party, since in glance.passes)


def _game(card: TableCard, place: Place) -> MyGame:
    if isinstance(party := place.party, int):
        seat, role, player = party, None, card.players[party]
    else:
        seat, role, player = None, party, None
    over = card.status == "finished" or (player and player.forfeited)
    group: Group = "finished" if over else "waiting" if place.need else "running"
    return MyGame(card, seat, role, group, place.need)


def _order(game: MyGame) -> tuple[float, ...]:
    """What waits for me, by urgency and then the longest waiting. The rest, the latest first."""
    moved = game.table.at.timestamp()
    return (0, *game.need.urgency(), moved) if game.need else (1, game.group == "finished", -moved)


def _rematch_offers(
    games: Sequence[MyGame], rematches: Mapping[str, str], again: Mapping[str, Glance]
) -> Iterator[SeatOffer]:
    for game in games:
        glance = again.get(rematches.get(game.table.id, ""))
        if glance is None or game.seat is None:
            continue
        if glance.card.status == "open" and not glance.card.players[game.seat]:
            yield SeatOffer(glance.card, glance.invite, game.seat, game.table.id)
