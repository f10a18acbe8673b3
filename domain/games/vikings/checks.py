"""What the conformance suite and the benchmarks need to know about this game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from domain.chance import Chance
from domain.games.vikings.components import RESOURCES, VikingsPack
from domain.games.vikings.events import combat, effects, glory, trade
from domain.games.vikings.state import Clan, Glimpse, Saga
from domain.games.vikings.village import hall_of
from domain.messages import Event
from domain.secrecy import Viewer, may_see


def broken_invariants(game: Saga) -> Iterator[str]:
    pack, state, seats = game.pack, game.state, len(game.state.clans)
    found = Counter(state.market)
    found.update(
        [*state.path, *state.row, *state.path_discard, *state.favours, *state.favours_shown]
    )
    found.update([*state.easy_missions, *state.hard_missions])
    for clan in state.clans:
        found.update([*clan.owned(), *clan.trashed, *clan.missions, *clan.completed])
        found.update(building.kind for building in clan.village[1:])
    expected = Counter({each.id: each.count for each in pack.buildings})
    expected.update({each.id: each.count for each in pack.missions})
    for card in pack.cards:
        if card.min_players <= seats:
            expected[card.id] = card.count * (seats if card.pile == "starter" else 1)
    if found != expected or min(state.market.values(), default=0) < 0:
        yield "cards, buildings or missions are not conserved"
    if len(state.row) != pack.constants.path_row.value and (state.path or state.path_discard):
        yield "the row is not full"
    dealt = sum(
        card.count for card in pack.cards if card.pile == "favour" and card.min_players <= seats
    )
    if (
        dealt - len(state.favours) + state.favours_left
        > seats * pack.constants.favours_per_player.value
    ):
        yield "too many favours are in the game"
    for seat, clan in enumerate(state.clans):
        yield from (f"seat {seat}: {fault}" for fault in _broken_clan(pack, clan))
        if clan.pool and seat != state.active:
            yield f"seat {seat}: it has a pool outside its turn"


def _broken_clan(pack: VikingsPack, clan: Clan) -> Iterator[str]:
    hall, kinds = hall_of(pack, clan), Counter(building.kind for building in clan.village[1:])
    if len(kinds) > hall.max_types or max(kinds.values(), default=0) > hall.max_copies:
        yield "the village is larger than its Town Hall allows"
    for building in clan.village[1:]:
        ability = pack.building[building.kind].ability
        room = ability.amount if ability.resource and building.finished else 0
        if not 0 <= building.tokens <= room:
            yield "a building holds a wrong number of tokens"
    if any(goods[each] < 0 for goods in (clan.pool, clan.loose) for each in RESOURCES):
        yield "it owes beer or gold"
    if any(pack.card[card].kind == "undead" for card in clan.owned()):
        yield "it owns an Undead"
    if len(clan.missions) > pack.constants.active_missions.value:
        yield "it has too many missions"
    if clan.deeds.upgrades > 1 or min(clan.points.values(), default=0) < 0:
        yield "it upgraded twice, or lost points"


def scramble(game: Saga, viewer: Viewer, chance: Chance) -> None:
    """Deal other hands anew from their decks, and change what those seats have chosen or seen."""
    for seat, clan in enumerate(game.state.clans):
        if may_see(viewer, seat):
            continue
        clan.hand = sorted(clan.deck.redeal(clan.hand, chance))
        clan.withheld = tuple(each for each in RESOURCES if chance.below("scramble", 2))
        if clan.kept is not None:
            clan.kept = tuple(clan.hand[: chance.below("scramble", 2)])
        if clan.glimpse:
            clan.glimpse = Glimpse(clan.glimpse.seat, ())


def card_ids(pack: VikingsPack) -> list[str]:
    parts = (pack.cards, pack.foes, pack.buildings, pack.missions, pack.bonuses)
    return [each.id for part in parts for each in part]


def cards_used(event: Event) -> Iterable[str]:
    match event:
        case effects.CardPlayed():
            return (event.card,)
        case effects.ResourcesPlayed():
            return event.cards
        case combat.AttackLaunched():
            return [card for assault in event.assaults for card in assault.cards]
        case combat.DefenceRaised():
            return [posting.card for posting in event.cards]
        case combat.MonsterBeaten():
            return (event.monster, *event.cards)
        case trade.BuildingBegun():
            return (event.building,)
        case glory.MissionCompleted():
            return (event.mission,)
        case glory.BonusJudged():
            return (event.bonus,)
    return ()
