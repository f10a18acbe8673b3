"""The pack: the map, the cards, the guilds, the writs, the tracks and the game's numbers."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain.games.feudum.vocabulary import (
    AbilityId,
    CardId,
    Character,
    Charity,
    Compass,
    FunctionKind,
    Good,
    Goods,
    Kind,
    Mode,
    Monster,
    Op,
    Resource,
    Tile,
    Vessel,
)
from domain.packs import Amount, Components, Count, Id, Name, Record

Amounts = Annotated[tuple[Amount, ...], Meta(min_length=1)]


class Region(Record, frozen=True):
    id: Id
    name: Name


class Location(Record, frozen=True):
    id: Id
    name: Name
    region: Id
    x: Annotated[int, Meta(ge=0, le=1000)]
    y: Annotated[int, Meta(ge=0, le=1000)]
    """From the north-west corner. For drawing only."""
    compass: tuple[Compass, ...]
    start: bool
    port: bool


class Route(Record, frozen=True):
    """Leads both ways."""

    mode: Mode
    a: Id
    b: Id


class Discs(Record, frozen=True):
    """How many locations begin as this kind."""

    kind: Literal["outpost", "farm", "town"]
    on_start: Amount
    elsewhere: Amount


class EpochTiles(Record, frozen=True):
    epoch: Count
    landscapes: tuple[Tile, ...]


class Landscape(Record, frozen=True):
    id: Tile
    resource: Resource
    fill: Count


class MonsterSpec(Record, frozen=True):
    id: Monster
    modes: tuple[Mode, ...]
    attack: Amount
    defence: Amount
    tame_markers: Count
    deploy_at: tuple[Id, ...]


class Card(Record, frozen=True):
    id: CardId
    name: Name
    rule: str
    repeat: Literal["free", "deja_vu", "never"]


class Ability(Record, frozen=True):
    """The special half of a card, for the advanced game."""

    id: AbilityId
    name: Name
    card: CardId
    rule: str
    mode: Literal["adds", "instead"]
    character: Character | None
    """The pawn that it needs."""
    cost: Goods
    shillings: Amount
    vp: Amount


class Improvement(Record, frozen=True):
    source: Kind
    target: Kind
    cost: Goods
    seals: Amount
    bonus: Amount
    """Scored on top of the tile's epoch."""


class Favour(Record, frozen=True):
    harvest: Count
    kept: Count


class GuildSpec(Record, frozen=True):
    id: Character
    related: Kind
    charity: Charity


class Function(Record, frozen=True):
    """A guild's trade, pull or push."""

    id: Id
    guild: Character
    kind: FunctionKind
    rule: str
    op: Op
    count: Count
    """The most items that it moves. For `ship_farm`, the goods that earn one reward."""
    exact: bool
    """Whether it must move as many as it can."""
    price: Amount
    thresholds: tuple[Count, ...]
    splits: Charity | None


class Rank(Record, frozen=True):
    id: Literal["master", "journeyman", "apprentice"]
    dawn_vp: Amount
    min_players: Count


class GoodSpec(Record, frozen=True):
    id: Good
    count: Count
    prices: Amounts
    """Of its market shelf, from the left. The rightmost filled space is sold first."""
    market_start: Amount
    workshop_start: Amount


class VesselSpec(Record, frozen=True):
    id: Vessel
    count: Count
    cost: Goods


class Barrel(Record, frozen=True):
    """The first, second or third barrel of krud of one action."""

    cost: Goods


class Scroll(Record, frozen=True):
    """A space for a seal in the noble guild."""

    id: Id
    row: Count
    column: Count
    start: bool


class Beads(Record, frozen=True):
    value: Count
    count: Count


class Reward(Struct, frozen=True, forbid_unknown_fields=True):
    """One way to play a mandate."""

    id: Id
    cost: Goods
    gain: Literal["attack", "shilling", "vessel", "random_goods", "marker", "seal", "bead"]
    amount: Count
    vessel: Vessel | None = None
    """`None` for a vessel of the player's choice."""
    guild: Character | None = None
    stars: Amount = 0


class Mandate(Record, frozen=True):
    id: Id
    name: Name
    weapon: bool
    options: Annotated[tuple[Reward, ...], Meta(min_length=1)]


class Charter(Record, frozen=True):
    id: Id
    name: Name
    measure: Literal["barrel_sulfur", "monsters_defeated", "ruled_locations"]
    locations: tuple[Id, ...]
    vp_by_count: Amounts
    """From none upward. The last counts for any more."""
    advanced_only: bool


class Epoch(Record, frozen=True):
    epoch: Count
    stacks: Amount
    """How many stacks must show this epoch for it to dawn. An empty one shows the last."""
    compass: Compass | None
    military_due: Amount
    refills: bool


class VoyageSpace(Record, frozen=True):
    space: Count
    section: Count
    vp_leading: Amount
    vp_trailing: Amount
    draws_writs: bool


class Numbers(Record, frozen=True):
    pawns: Count
    discs: Amount
    markers: Count
    start_markers: Amount
    start_food: Amount
    start_shillings: Amount
    start_goods: Annotated[int, Meta(ge=1, le=5)]
    barrel: Amount
    targets: Amount
    feudums_per_guild: Amount
    hand: Annotated[int, Meta(ge=1, le=10)]
    writ_limit: Count
    writ_draw: Count
    migrate_cost: Goods
    ferry_fare: Amount
    harvest_base: Count
    harvest_cap: Count
    farm_full: Count
    harvest_vp: Amount
    tax_base: Amount
    pawn_attack: Amount
    pawn_defence: Amount
    saltpeter_attack: Count
    saltpeter_limit: Amount
    serf_attack: Amount
    feudum_defence: Amount
    subject_defence: Amount
    defend_bonus: Amount
    defend_vp: Amount
    piece_vp: Amount
    feudum_vp: Amount
    pawn_stars: Count
    feudum_stars: Count
    location_stars: Amount
    push_vp: Amounts
    pull_vp: Amount
    reeve_vp: Amount
    reeves: Amount
    barn: Amount
    workshop_pile: Count
    start_vessels: Amount
    knight_rows: Annotated[int, Meta(ge=0, le=5)]
    """The fewest rows. Dummies make up the number."""
    row_start: Amount
    row_sections: Amounts
    rosary: Count
    rosary_start: Amount
    chickens: Count
    chickens_start: Amount
    military_penalties: Amounts
    empty_landscape_vp: Amount
    stocked_landscape_vp: Amount
    region_vp: Amounts
    """From no region upward."""
    final_location_vp: Amount
    final_feudum_vp: Amount
    set_size: Count
    set_vp: Amount
    shillings_per_vp: Count


class FeudumPack(Components, frozen=True):
    regions: tuple[Region, ...]
    locations: tuple[Location, ...]
    routes: tuple[Route, ...]
    discs: tuple[Discs, ...]
    tiles: tuple[EpochTiles, ...]
    landscapes: tuple[Landscape, ...]
    monsters: tuple[MonsterSpec, ...]
    cards: tuple[Card, ...]
    abilities: tuple[Ability, ...]
    improvements: tuple[Improvement, ...]
    favours: tuple[Favour, ...]
    guilds: tuple[GuildSpec, ...]
    functions: tuple[Function, ...]
    ranks: tuple[Rank, ...]
    goods: tuple[GoodSpec, ...]
    vessels: tuple[VesselSpec, ...]
    barrels: tuple[Barrel, ...]
    scrolls: tuple[Scroll, ...]
    beads: tuple[Beads, ...]
    mandates: tuple[Mandate, ...]
    charters: tuple[Charter, ...]
    epochs: tuple[Epoch, ...]
    voyage: tuple[VoyageSpace, ...]
    numbers: Numbers

    @cached_property
    def location(self) -> dict[str, Location]:
        return {each.id: each for each in self.locations}

    @cached_property
    def starts(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.locations if each.start)

    @cached_property
    def exits(self) -> dict[str, list[tuple[str, Mode]]]:
        """Where each location's routes lead, and how."""
        exits: dict[str, list[tuple[str, Mode]]] = {id: [] for id in self.location}
        for route in self.routes:
            exits[route.a].append((route.b, route.mode))
            exits[route.b].append((route.a, route.mode))
        return exits

    @cached_property
    def landscape(self) -> dict[Tile, Landscape]:
        return {each.id: each for each in self.landscapes}

    @cached_property
    def monster(self) -> dict[Monster, MonsterSpec]:
        return {each.id: each for each in self.monsters}

    @cached_property
    def card(self) -> dict[CardId, Card]:
        return {each.id: each for each in self.cards}

    @cached_property
    def ability(self) -> dict[AbilityId, Ability]:
        return {each.id: each for each in self.abilities}

    @cached_property
    def card_ability(self) -> dict[CardId, Ability]:
        return {each.card: each for each in self.abilities}

    @cached_property
    def improvement(self) -> dict[Kind, Improvement]:
        return {each.source: each for each in self.improvements}

    @cached_property
    def guild(self) -> dict[Character, GuildSpec]:
        return {each.id: each for each in self.guilds}

    @cached_property
    def function(self) -> dict[tuple[Character, FunctionKind], Function]:
        return {(each.guild, each.kind): each for each in self.functions}

    @cached_property
    def good(self) -> dict[Good, GoodSpec]:
        return {each.id: each for each in self.goods}

    @cached_property
    def vessel(self) -> dict[Vessel, VesselSpec]:
        return {each.id: each for each in self.vessels}

    @cached_property
    def scroll(self) -> dict[str, Scroll]:
        return {each.id: each for each in self.scrolls}

    @cached_property
    def mandate(self) -> dict[str, Mandate]:
        return {each.id: each for each in self.mandates}

    @cached_property
    def charter(self) -> dict[str, Charter]:
        return {each.id: each for each in self.charters}

    @cached_property
    def names(self) -> dict[str, str]:
        parts = (self.regions, self.locations, self.cards, self.abilities)
        named = {each.id: each.name for part in parts for each in part}
        named |= {each.id: each.name for writs in (self.mandates, self.charters) for each in writs}
        return named | {each.id: f"{each.guild} {each.kind}" for each in self.functions}
