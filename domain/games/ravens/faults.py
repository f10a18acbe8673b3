"""What can be wrong with a corrected pack, beyond its types."""

from collections.abc import Iterator
from typing import get_args

from domain.games.ravens.components import RavensPack, Terrain, Trick
from domain.packs import Fault, repeated_ids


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
