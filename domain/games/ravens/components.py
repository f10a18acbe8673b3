"""The pack: land, flight and Loki cards, and the game's few numbers."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, get_args

from domain.packs import Components, Count, Fault, Record, repeated_ids
from domain.words import counted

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


def pack_faults(pack: RavensPack) -> Iterator[Fault]:
    terrains, numbers = sorted(get_args(Terrain)), pack.numbers
    yield from repeated_ids(pack, "terrains", "land_cards", "flight_cards", "loki_cards")
    if sorted(each.id for each in pack.terrains) != terrains:
        yield Fault("each terrain must be named once", "terrains", field="id")
    if sorted(card.terrain for card in pack.flight_cards) != terrains:
        yield Fault("there must be one card for each terrain", "flight_cards", field="terrain")
    if sorted(t for card in pack.loki_cards for t in card.tricks) != sorted(get_args(Trick)):
        yield Fault("each trick must be on exactly one card", "loki_cards", field="tricks")
        return
    uses = {trick: 2 * card.count for card in pack.loki_cards for trick in card.tricks}
    if sum(card.count for card in pack.land_cards) < numbers.track_slots + uses["loop"]:
        yield Fault("too few cards for the track and every loop", "land_cards", field="count")
    if numbers.track_slots < uses["remove"] + 2:
        yield Fault("two cards must be left after every removal", "numbers", field="track_slots")
    held = max(numbers.hand_limit, numbers.starting_hand) + numbers.end_of_turn_draw
    if sum(card.count for card in pack.flight_cards) <= held + uses["draw"] * numbers.loki_draw:
        yield Fault("too few cards to outlast a full hand", "flight_cards", field="count")


def card_texts(pack: RavensPack) -> dict[str, str]:
    tricks: dict[Trick, str] = {
        "advance": "move one space on",
        "push": "move the other raven one space back",
        "rotate": "turn a land card round",
        "remove": "take a land card out",
        "swap": "exchange two land cards",
        "slide": "slide a land card toward one side",
        "draw": f"draw {counted(pack.numbers.loki_draw, 'card')}",
        "loop": "add a land card as a loop",
    }
    flight = {card.id: f"Fly over a run of {pack.names[card.id]}." for card in pack.flight_cards}
    return flight | {
        card.id: f"Either {tricks[card.tricks[0]]}, or {tricks[card.tricks[1]]}."
        for card in pack.loki_cards
    }
