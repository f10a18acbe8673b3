"""What a viewer may know of the game."""

from msgspec import Struct
from msgspec.structs import replace

from domain.games.vikings.components import Goods, Resource
from domain.games.vikings.glory import goal_of
from domain.games.vikings.state import CLANS, Choosing, Defending, Glimpse, Saga
from domain.games.vikings.stats import measure
from domain.games.vikings.village import defence_of
from domain.memo import kept_while
from domain.secrecy import Seat, Viewer, may_see


class BuildingView(Struct, frozen=True):
    kind: str
    finished: bool
    damaged: bool
    tokens: int
    defence: int


class MissionView(Struct, frozen=True):
    id: str
    progress: int


class BonusView(Struct, frozen=True):
    id: str
    amounts: tuple[int, ...]
    """By seat, as things stand."""


class ClanSecrets(Struct, frozen=True):
    hand: tuple[str, ...]
    kept: tuple[str, ...] | None
    withheld: tuple[Resource, ...]
    glimpse: Glimpse | None


class ClanView(Struct, frozen=True):
    clan: str
    vp: int
    hand_size: int
    deck_size: int
    unseen: dict[str, int]
    """The hand and the deck together, which anyone can work out from the log."""
    in_play: tuple[str, ...]
    discard: tuple[str, ...]
    trashed: tuple[str, ...]
    hall_level: int
    village: tuple[BuildingView, ...]
    """By number. The Town Hall is first."""
    pool: Goods
    loose: Goods
    missions: tuple[MissionView, ...]
    completed: tuple[str, ...]
    attacked: bool
    secrets: ClanSecrets | None
    """`None` unless the viewer may see them."""


class VikingsView(Struct, frozen=True):
    round: int
    last_round: bool
    goal: int
    first: Seat
    active: Seat | None
    market: dict[str, int]
    row: tuple[str, ...]
    path_size: int
    path_discard: tuple[str, ...]
    favours: tuple[str, ...]
    favours_left: int
    missions_left: int
    bonuses: tuple[BonusView, ...]
    attack: Defending | None
    """The attack that waits for its defender."""
    resolving: str | None
    """The card whose effect waits for a choice."""
    clans: tuple[ClanView, ...]


def view_of(game: Saga, viewer: Viewer) -> VikingsView:
    state = game.state
    shown = [_public(game, seat) for seat in range(len(state.clans))]
    clans = [
        replace(clan, secrets=_secrets(game, seat)) if may_see(viewer, seat) else clan
        for seat, (clan, _) in enumerate(shown)
    ]
    amounts = zip(*[amounts for _, amounts in shown], strict=True)
    return VikingsView(
        round=state.round,
        last_round=state.last_round,
        goal=goal_of(game),
        first=state.first,
        active=state.active,
        market=dict(state.market),
        row=tuple(state.row),
        path_size=len(state.path),
        path_discard=tuple(state.path_discard),
        favours=tuple(state.favours_shown),
        favours_left=state.favours_left,
        missions_left=len(state.easy_missions) + len(state.hard_missions),
        bonuses=tuple(map(BonusView, state.bonuses_shown, amounts)),
        resolving=next((step.card for step in state.steps if isinstance(step, Choosing)), None),
        attack=next((step for step in state.steps if isinstance(step, Defending)), None),
        clans=tuple(clans),
    )


def _secrets(game: Saga, seat: Seat) -> ClanSecrets:
    clan = game.state.clans[seat]
    return ClanSecrets(tuple(clan.hand), clan.kept, clan.withheld, clan.glimpse)


@kept_while(lambda game, seat: (game.state.clans[seat], game.state.bonuses_shown))
def _public(game: Saga, seat: Seat) -> tuple[ClanView, list[int]]:
    """A clan as all see it, and its amount for each of the bonuses."""
    pack, clan = game.pack, game.state.clans[seat]
    amounts = [measure(pack, clan, pack.bonus[id].most) for id in game.state.bonuses_shown]
    return _clan(game, seat), amounts


def _clan(game: Saga, seat: Seat) -> ClanView:
    pack, clan = game.pack, game.state.clans[seat]
    unseen = sorted([*clan.deck, *clan.hand])
    return ClanView(
        clan=CLANS[seat],
        vp=clan.vp,
        hand_size=len(clan.hand),
        deck_size=len(clan.deck),
        unseen={card: unseen.count(card) for card in dict.fromkeys(unseen)},
        in_play=tuple(clan.in_play),
        discard=tuple(clan.discard),
        trashed=tuple(clan.trashed),
        hall_level=clan.hall_level,
        village=tuple(
            BuildingView(
                each.kind, each.finished, each.damaged, each.tokens, defence_of(pack, clan, n)
            )
            for n, each in enumerate(clan.village)
        ),
        pool=clan.pool,
        loose=clan.loose,
        missions=tuple(
            MissionView(id, measure(pack, clan, pack.mission[id].stat)) for id in clan.missions
        ),
        completed=tuple(clan.completed),
        attacked=clan.attacked,
        secrets=None,
    )
