"""What the conformance suite and the benchmarks need to know about this game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from domain.chance import Chance
from domain.games.ravens.components import RavensPack
from domain.games.ravens.events.setting_up import LandLaid
from domain.games.ravens.events.tricks import LokiPlayed, LoopCardRevealed
from domain.games.ravens.events.turns import RavenFlew
from domain.games.ravens.race import Race
from domain.games.ravens.state import Placing, Turn
from domain.games.ravens.track import START, Track
from domain.messages import Event
from domain.secrecy import Viewer, may_see


def broken_invariants(game: Race) -> Iterator[str]:
    state, pack, track = game.state, game.pack, game.state.track
    land = [
        *(slot.card for slot in track.slots),
        *(card.card for loop in track.loops for card in loop.cards),
        *(step.card.card for step in state.steps if isinstance(step, Placing)),
        *state.removed,
        *state.deck,
    ]
    if Counter(land) != {card.id: card.count for card in pack.land_cards}:
        yield "land cards are not conserved"
    yield from _broken_track(track)
    numbers = pack.numbers
    limit = max(numbers.hand_limit, numbers.starting_hand)
    extra_draws = next(card.count for card in pack.loki_cards if "draw" in card.tricks)
    most = limit + extra_draws * (numbers.loki_draw - 1) + numbers.end_of_turn_draw
    addresses = {START, *(space.address for space in track.paths[0])}
    for seat, player in enumerate(state.players):
        cards = Counter(
            [*player.flight, *player.loki, *player.hand, *player.discard, *player.spent]
        )
        expected = {card.id: card.count for card in pack.flight_cards}
        if cards != expected | {card.id: card.count for card in pack.loki_cards}:
            yield f"the cards of seat {seat} are not conserved"
        if not player.flight:
            yield f"the flight pile of seat {seat} is empty"
        if player.at not in addresses:
            yield f"the raven of seat {seat} is off the path"
        others_turn = state.steps == [Turn(1 - seat)] and not player.finished
        if len(player.hand) > (limit if others_turn else most):
            yield f"seat {seat} kept too many cards"


def _broken_track(track: Track) -> Iterator[str]:
    path = track.paths[0]
    slid = sum(slot.shift is not None for slot in track.slots)
    looped = sum(len(loop.cards) for loop in track.loops)
    if len({space.address for space in path}) != 2 * len(track.slots) - slid + 2 * looped:
        yield "the path has the wrong number of spaces"
    if any(track.east_of(loop.west) != track.slot(loop.east) for loop in track.loops):
        yield "a loop's anchors are not neighbours"
    anchors = [(loop.side, n) for loop in track.loops for n in (loop.west, loop.east)]
    if len(set(anchors)) != len(anchors):
        yield "a slot anchors two loops on one side"
    if any(
        (slot.top is not None) != ((slot.shift, slot.number) in anchors) for slot in track.slots
    ):
        yield "`top` is not set exactly where a slid card meets a loop"


def scramble(game: Race, viewer: Viewer, chance: Chance) -> None:
    """Deal other hands anew from the same piles, and put other land cards under the deck."""
    state = game.state
    for seat, player in enumerate(state.players):
        if may_see(viewer, seat):
            continue
        flight = [card for card in player.hand if card in game.pack.terrain_of]
        loki = [card for card in player.hand if card not in flight]
        flight, loki = player.flight.redeal(flight, chance), player.loki.redeal(loki, chance)
        player.hand = sorted(flight + loki)
    state.deck.bottom = state.deck.redeal(state.deck.bottom, chance)


def card_ids(pack: RavensPack) -> list[str]:
    parts = (pack.land_cards, pack.flight_cards, pack.loki_cards)
    return [card.id for part in parts for card in part]


def cards_used(event: Event) -> Iterable[str]:
    match event:
        case RavenFlew():
            return event.cards
        case LandLaid() | LoopCardRevealed() | LokiPlayed():
            return (event.card,)
        case _:
            return ()
