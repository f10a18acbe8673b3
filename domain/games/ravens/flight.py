"""Flying (RAV-5)."""

from collections.abc import Iterator
from functools import lru_cache

from domain.games.ravens.commands import Fly, FlyWithPair
from domain.games.ravens.components import Terrain
from domain.games.ravens.events.turns import RavenFlew
from domain.games.ravens.race import Race
from domain.options import Option
from domain.refusals import Refused, passes
from domain.secrecy import Seat
from domain.words import counted


@lru_cache(maxsize=1024)
def _flying(spaces: int, ahead: str, terrain: Terrain, pair: str | None = None) -> Option:
    """`ahead` and `pair` are names."""
    over = f"Fly over {counted(spaces, ahead + ' space')}"
    if pair is None:
        return Option(over, Fly(terrain))
    return Option(f"{over} with two {pair} cards", FlyWithPair(terrain))


class Flight:
    """The run of spaces ahead of one raven, and the ways to cross it."""

    def __init__(self, game: Race, seat: Seat) -> None:
        track, player = game.state.track, game.state.players[seat]
        flown = track.flown(seat, player.at)
        self.game, self.seat, self.hand = game, seat, player.hand
        self.spaces = track.run_from(seat, flown)
        self.goal = track.paths[seat][flown + self.spaces - 1]

    def options(self) -> Iterator[Option]:
        pack, needed = self.game.pack, self.goal.terrain
        if passes(self._single, needed):
            yield _flying(self.spaces, pack.names[needed], needed)
            return  # RAV-5.4 bars every pair.
        for card in dict.fromkeys(self.hand):
            terrain = pack.terrain_of.get(card)
            if terrain and self.hand.count(card) > 1 and passes(self._pair, terrain):
                yield _flying(self.spaces, pack.names[needed], terrain, pack.names[card])

    def fly(self, command: Fly | FlyWithPair) -> None:
        if isinstance(command, Fly):
            cards, rule = self._single(command.terrain), "RAV-5.1"
        else:
            cards, rule = self._pair(command.terrain), "RAV-5.3"
        goal = self.goal
        self.game.emit(
            RavenFlew(self.seat, cards, goal.terrain, self.spaces, goal.address, rule=rule)
        )

    def _single(self, terrain: Terrain) -> tuple[str, ...]:
        names, card = self.game.pack.names, self.game.pack.flight_card[terrain]
        if card not in self.hand:
            raise Refused("RAV-4.2", f"You hold no {names[card]} card.")
        if terrain != self.goal.terrain:
            needed = names[self.goal.terrain]
            raise Refused("RAV-5.1", f"The next space is {needed}, not {names[terrain]}.")
        return (card,)

    def _pair(self, terrain: Terrain) -> tuple[str, ...]:
        pack = self.game.pack
        card, needed = pack.flight_card[terrain], pack.flight_card[self.goal.terrain]
        if self.hand.count(card) < 2:
            raise Refused("RAV-4.2", f"You do not hold two {pack.names[card]} cards.")
        if needed in self.hand:
            raise Refused("RAV-5.4", f"Play your {pack.names[needed]} card instead of a pair.")
        return (card, card)
