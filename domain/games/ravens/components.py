"""The pack: land, flight and Loki cards, and the game's few numbers."""

from functools import cached_property
from typing import Literal

from domain.packs import Components, Count, Record

Terrain = Literal["mountain", "forest", "plains", "water", "ice"]
Trick = Literal["advance", "push", "rotate", "remove", "swap", "slide", "draw", "loop"]
Faces = tuple[Terrain, Terrain]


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
