"""The pack: land, flight and Loki cards, and the game's few numbers."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from domain.packs import Components, Record
from domain.words import quoted

Terrain = Literal["mountain", "forest", "plains", "water", "ice"]
Trick = Literal["advance", "push", "rotate", "remove", "swap", "slide", "draw", "loop"]
Faces = tuple[Terrain, Terrain]
Count = Annotated[int, Meta(ge=1, le=99)]


class Numbers(Record, frozen=True):
    track_slots: Count
    starting_hand: Count
    end_of_turn_draw: Count
    loki_draw: Count
    hand_limit: Count


class TerrainName(Record, frozen=True):
    id: Terrain
    name: str


class LandCard(Record, frozen=True):
    id: str
    faces: Faces
    count: Count


class FlightCard(Record, frozen=True):
    id: str
    terrain: Terrain
    count: Count
    """For each player."""


class LokiCard(Record, frozen=True):
    id: str
    tricks: tuple[Trick, Trick]
    count: Count
    """For each player."""


class RavensPack(Components, frozen=True):
    numbers: Numbers
    terrains: tuple[TerrainName, ...]
    land_cards: tuple[LandCard, ...]
    flight_cards: tuple[FlightCard, ...]
    loki_cards: tuple[LokiCard, ...]

    def __post_init__(self) -> None:
        terrains, numbers = sorted(get_args(Terrain)), self.numbers
        if sorted(each.id for each in self.terrains) != terrains:
            raise ValueError("terrains must name each terrain once")
        if sorted(card.terrain for card in self.flight_cards) != terrains:
            raise ValueError("flight_cards must have one card for each terrain")
        if sorted(t for card in self.loki_cards for t in card.tricks) != sorted(get_args(Trick)):
            raise ValueError("loki_cards must have each trick on exactly one card")
        parts = (self.terrains, self.land_cards, self.flight_cards, self.loki_cards)
        for id, count in Counter(each.id for part in parts for each in part).items():
            if count > 1:
                raise ValueError(f"the id {quoted(id)} is used {count} times")
        uses = {trick: 2 * card.count for card in self.loki_cards for trick in card.tricks}
        if sum(card.count for card in self.land_cards) < numbers.track_slots + uses["loop"]:
            raise ValueError("land_cards has too few cards for the track and every loop")
        if numbers.track_slots < uses["remove"] + 2:
            raise ValueError("track_slots must leave two cards after every removal")
        held = max(numbers.hand_limit, numbers.starting_hand) + numbers.end_of_turn_draw
        if sum(card.count for card in self.flight_cards) <= held + uses["draw"] * numbers.loki_draw:
            raise ValueError("flight_cards has too few cards to outlast a full hand")

    @cached_property
    def faces(self) -> dict[str, Faces]:
        return {card.id: card.faces for card in self.land_cards}

    @cached_property
    def flight_card(self) -> dict[Terrain, str]:
        return {card.terrain: card.id for card in self.flight_cards}

    @cached_property
    def terrain_of(self) -> dict[str, Terrain]:
        """By flight card. A card of a hand that is not here is a Loki card."""
        return {card.id: card.terrain for card in self.flight_cards}

    @cached_property
    def loki_card(self) -> dict[Trick, str]:
        return {trick: card.id for card in self.loki_cards for trick in card.tricks}

    @cached_property
    def names(self) -> dict[str, str]:
        """What players call each terrain and each card."""
        names: dict[str, str] = {each.id: each.name for each in self.terrains}
        for land in self.land_cards:
            names[land.id] = "/".join(names[face] for face in land.faces)
        for flight in self.flight_cards:
            names[flight.id] = names[flight.terrain]
        for loki in self.loki_cards:
            names[loki.id] = "/".join(trick.title() for trick in loki.tricks)
        return names
