"""The bot's own position, as it is shown or as the bot expects it to become."""

from collections.abc import Iterable
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from domain.games.feudum.components import FeudumPack
from domain.games.feudum.influence import Role
from domain.games.feudum.state import Pawn, Stock
from domain.games.feudum.view import FeudumView, GuildView, PlayerSecrets, PlayerView, SiteView
from domain.games.feudum.vocabulary import Character, Good, Goods, Kind, Resource
from domain.secrecy import Seat


class Prospect(Struct, frozen=True):
    """Whatever is not a field of its own is expected to stay as it is in `view`."""

    pack: FeudumPack
    view: FeudumView
    seat: Seat
    me: PlayerView
    sites: dict[str, SiteView]
    stacks: dict[str, int]
    market: Stock
    ranks: dict[Character, int]
    """Those that it holds, from 0 for a master."""

    @classmethod
    def of(cls, pack: FeudumPack, view: FeudumView, seat: Seat) -> Self:
        ranks = {each.id: each.members.index(seat) for each in view.guilds if seat in each.members}
        return cls(
            pack, view, seat, view.players[seat], view.sites, view.stacks, view.market, ranks
        )

    @property
    def secrets(self) -> PlayerSecrets:
        assert self.me.secrets
        return self.me.secrets

    @property
    def dawns(self) -> int:
        """How many are still to come."""
        return len(self.pack.epochs) - self.view.epoch

    @property
    def pawns(self) -> dict[int, Pawn]:
        return {number: pawn for number, pawn in enumerate(self.me.pawns) if pawn}

    def guild(self, id: Character) -> GuildView:
        return next(each for each in self.view.guilds if each.id == id)

    def ruled(self, *kinds: Kind) -> list[str]:
        sites = self.sites.items()
        return [id for id, site in sites if site.ruler == self.seat and site.kind in kinds]

    def regions(self) -> set[str]:
        """Those that would score at a dawn."""
        return {
            self.pack.location[id].region
            for id, site in self.sites.items()
            if site.ruler == self.seat or (site.landscape and site.serf == self.seat)
        }

    def role(self, location: str) -> Role | None:
        """What its next marker there would be."""
        site = self.sites[location]
        if site.ruler is None:
            return "ruler"
        if self.seat not in (site.ruler, site.serf):
            return "serf" if site.serf is None else None
        if site.subject:
            return None
        return "subject" if site.ruler == self.seat else "new ruler"

    def can_pay(self, cost: Goods) -> bool:
        short = sum(max(0, cost.count(good) - self.me.goods[good]) for good in set(cost))
        return short <= len(self.me.tiles)

    def but(self, **changes: Any) -> Self:
        """With other values in its own `PlayerView`."""
        return replace(self, me=replace(self.me, **changes))

    def plus(self, **amounts: int) -> Self:
        return self.but(**{name: getattr(self.me, name) + n for name, n in amounts.items()})

    def at(self, location: str, **changes: Any) -> Self:
        site = replace(self.sites[location], **changes)
        return replace(self, sites=self.sites | {location: site})

    def gaining(self, resources: Iterable[Resource]) -> Self:
        """Sulfur becomes wine while there is room."""
        me = self.me
        goods, barrel, shillings, markers = dict(me.goods), me.barrel, me.shillings, me.markers
        for each in resources:
            if each == "shilling":
                shillings += 1
            elif each == "target":
                markers += 1
            elif each == "sulfur" and barrel < self.pack.numbers.barrel:
                barrel += 1
            else:
                goods[each] += 1
        return self.but(goods=goods, barrel=barrel, shillings=shillings, markers=markers)

    def paying(self, cost: Iterable[Good]) -> Self:
        """Tiles pay for what it lacks."""
        goods, tiles = dict(self.me.goods), self.me.tiles
        for good in cost:
            if goods[good]:
                goods[good] -= 1
            else:
                tiles = tiles[1:]
        return self.but(goods=goods, tiles=tiles)

    def reseated(self) -> Self:
        """With the ranks that its stars would win or lose (FEU-14)."""
        pack, numbers, seat = self.pack, self.pack.numbers, self.seat
        characters = [pawn.character for pawn in self.me.pawns if pawn]
        ruled = [site.guild or site.kind for site in self.sites.values() if site.ruler == seat]
        room = sum(rank.min_players <= len(self.view.players) for rank in pack.ranks)
        markers, ranks = self.me.markers, {}
        for guild in self.view.guilds:
            id, members, rank = guild.id, guild.members, room
            stars = characters.count(id) * numbers.pawn_stars
            stars += ruled.count(id) * numbers.feudum_stars
            if stars and (markers or id in self.ranks):
                stars += ruled.count(pack.guild[id].related) * numbers.location_stars
                mine = (stars, -members.index(seat) if seat in members else -room)
                rank = sum(
                    (guild.standings[rival].stars, -place) > mine
                    for place, rival in enumerate(members)
                    if rival != seat
                )
            if rank < room:
                ranks[id] = rank
            markers += (id in self.ranks) - (id in ranks)
        return replace(self, me=replace(self.me, markers=markers), ranks=ranks)
