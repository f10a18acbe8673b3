"""Reading a village: what its finished buildings can do, and where its tokens are."""

from collections.abc import Iterator

from domain.games.vikings.components import Ability, HallLevel, Resource, VikingsPack
from domain.games.vikings.state import HALL, Building, Clan


def hall_of(pack: VikingsPack, clan: Clan) -> HallLevel:
    return pack.town_hall[clan.hall_level - 1]


def working(pack: VikingsPack, clan: Clan, type: str) -> Iterator[tuple[int, Building, Ability]]:
    """The finished buildings with this type of ability, oldest first. Damage does not stop them."""
    for number, building in enumerate(clan.village):
        if number != HALL and building.finished:
            ability = pack.building[building.kind].ability
            if ability.type == type:
                yield number, building, ability


def power(pack: VikingsPack, clan: Clan, type: str) -> int:
    return sum(ability.amount for _, _, ability in working(pack, clan, type))


def holders(
    pack: VikingsPack, clan: Clan, type: str, resource: Resource
) -> list[tuple[int, Building, Ability]]:
    kinds = pack.holder_kinds.get((type, resource), {})
    return [
        (number, building, kinds[building.kind])
        for number, building in enumerate(clan.village)
        if building.kind in kinds and building.finished
    ]


def built(clan: Clan, kind: str) -> int:
    return sum(building.finished and building.kind == kind for building in clan.village)


def defence_of(pack: VikingsPack, clan: Clan, number: int) -> int:
    if number == HALL:
        return hall_of(pack, clan).defence
    return pack.building[clan.village[number].kind].defence
