"""The storage phase (VGW-8.3 to VGW-8.5)."""

from collections.abc import Iterator

from domain.games.vikings.components import RESOURCES, Goods, Resource, VikingsPack
from domain.games.vikings.events.rounds import StorageBegan, Stowing, TokensStored
from domain.games.vikings.glory import score
from domain.games.vikings.state import Clan, Holder, Saga, Storing
from domain.games.vikings.village import holders, working
from domain.secrecy import Seat
from domain.steps import Stage


def may_withhold(pack: VikingsPack, clan: Clan, resource: Resource) -> bool:
    """A full container counts, since a raid may make room in it before storage."""
    return bool(holders(pack, clan, "store", resource) and _unstored(pack, clan, resource))


class StoreTokens(Stage[Saga, Storing]):
    def proceed(self) -> bool:
        game, state = self.game, self.game.state
        game.emit(StorageBegan(rule="VGW-3.1"))
        for seat in state.order_from(state.first):
            self._store(seat)
            stores = working(game.pack, state.clans[seat], "store")
            full = sum(building.tokens == ability.amount for _, building, ability in stores)
            points = full * game.pack.constants.full_container_vp.value
            score(game, seat, points, "Storage", "VGW-8.4")
        return True

    def _store(self, seat: Seat) -> None:
        pack, clan = self.game.pack, self.game.state.clans[seat]
        could = {resource: tuple(_stowings(pack, clan, resource)) for resource in RESOURCES}
        if not clan.loose and not any(could.values()):
            return
        beer, gold = (() if each in clan.withheld else could[each] for each in RESOURCES)
        sources = [move.source for move in beer + gold]
        lost = clan.loose - Goods(*map(sources.count, RESOURCES))
        stored = Goods(len(beer), len(gold))
        self.game.emit(TokensStored(seat, beer + gold, stored, lost, rule="VGW-8.3"))


def _unstored(pack: VikingsPack, clan: Clan, resource: Resource) -> list[Holder]:
    """One entry a token: the loose ones, then those on producers, oldest first."""
    tokens: list[Holder] = [resource] * clan.loose[resource]
    for number, building, _ in holders(pack, clan, "produce", resource):
        tokens += [number] * building.tokens
    return tokens


def _stowings(pack: VikingsPack, clan: Clan, resource: Resource) -> Iterator[Stowing]:
    """The fullest container is filled first, then the oldest."""
    stores = sorted(holders(pack, clan, "store", resource), key=lambda each: -each[1].tokens)
    room = [n for n, building, ability in stores for _ in range(ability.amount - building.tokens)]
    return map(Stowing, _unstored(pack, clan, resource), room)
