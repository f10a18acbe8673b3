"""Which marches are legal from one area (GOT-11, GOT-17.3)."""

from collections.abc import Iterator

from domain.games.thrones import board, strength
from domain.games.thrones.state import Move, Realm, Tally
from domain.games.thrones.vocabulary import Unit
from domain.packs import named
from domain.picking import left_after
from domain.refusals import Refused, passes

Moves = tuple[Move, ...]


class Route:
    """A march order, with what its checks need to know of the board."""

    def __init__(self, game: Realm, house: str, origin: str) -> None:
        self.game, self.house, self.origin = game, house, origin
        self.force, self.order = game.state.forces[origin], game.state.orders[origin].order
        self.sizes, self.limits = board.sizes_of(game, house), board.limits_of(game, house)
        self.reach = board.destinations(game, house, origin)
        self.hostile = [id for id in self.reach if id in game.state.neutrals or self.defender(id)]
        self._best: dict[tuple[str, ...], int] = {}
        """The most that some units can bring against a neutral force, by area and units."""

    def defender(self, area: str) -> str | None:
        holder = self.game.state.forces.get(area) or self.game.state.garrisons.get(area)
        return holder.house if holder and holder.house != self.house else None

    def target(self, moves: Moves) -> str | None:
        return next((move.to for move in moves if move.to in self.hostile), None)

    def staying(self, moves: Moves) -> list[Unit]:
        """The units that could still go."""
        origin = self.game.pack.names[self.origin]
        return left_after(
            self.force.units,
            (move.unit for move in moves),
            lambda unit: Refused(
                "GOT-11.2", f"No other {self.game.pack.names[unit]} can march from {origin}."
            ),
        )

    def check(self, moves: Moves) -> None:
        self.check_draft(moves)
        self._check_whole(moves)

    def check_draft(self, moves: Moves) -> None:
        self.staying(moves)
        for move in moves:
            if move.to not in self.reach:
                to = named(self.game.pack, move.to)
                raise Refused("GOT-11.3", f"Your units cannot reach {to} from there.")
        self._check_arrivals(moves)

    def is_whole(self, moves: Moves) -> bool:
        return passes(self._check_whole, moves)

    def additions(self, moves: Moves) -> Iterator[Move]:
        """The moves after which the march is legal, or can still be made so."""
        target = self.target(moves)
        for unit in dict.fromkeys(self.staying(moves)):
            for to in self.reach:
                if target in (None, to) or to not in self.hostile:
                    move = Move(to, unit)
                    if self._leads_on((*moves, move)):
                        yield move

    def token_objection(self, moves: Moves) -> str | None:
        """Why no power token may be left (GOT-11.7)."""
        state = self.game.state
        if len(moves) < self.force.size or self.game.pack.area[self.origin].type != "land":
            return "A power token is left only on land that all your units leave."
        if self.house in (state.homes.get(self.origin), state.tokens.get(self.origin)):
            return "You hold that area without another power token."
        return None if state.houses[self.house].power else "You have no power to leave."

    def assault(self, area: str, units: list[Unit], others: tuple[str, ...]) -> Tally:
        """Against a neutral force, with the house's own support and these other orders."""
        own = dict(board.supporters(self.game, area)).get(self.house, [])
        return strength.assault(self.game, self.house, area, self.order, units, [*own, *others])

    def helpers(self, area: str) -> dict[str, list[str]]:
        """The other houses that may be asked for support against a neutral force."""
        if area in self.game.state.rebuffed:
            return {}
        return {h: areas for h, areas in board.supporters(self.game, area) if h != self.house}

    def _leads_on(self, moves: Moves) -> bool:
        if self.is_whole(moves):
            return True
        if not passes(self._check_arrivals, moves) or self._too_weak(moves, self.staying(moves)):
            return False
        return any(
            self._leads_on((*moves, Move(to, unit)))
            for to in self._unlike(moves)
            for unit in dict.fromkeys(self.staying(moves))
        )

    def _unlike(self, moves: Moves) -> list[str]:
        """One open destination of each kind that the checks tell apart, the attacked one first."""
        target, entered = self.target(moves), [move.to for move in moves]
        kinds: dict[object, str] = {target: target} if target else {}
        for id in self.reach:
            if id not in self.hostile:
                size = self.sizes.get(id, 0) + entered.count(id)
                kinds.setdefault((size, self.game.pack.area[id].type), id)
            elif target is None:
                kinds[id] = id
        return list(kinds.values())

    def _check_arrivals(self, moves: Moves) -> None:
        """What no further move can mend."""
        if len({move.to for move in moves if move.to in self.hostile}) > 1:
            raise Refused("GOT-11.5", "A march may attack only one area.")
        self._check_room(moves, 0)

    def _check_whole(self, moves: Moves) -> None:
        self._check_room(moves, self.force.size - len(moves))
        if self._too_weak(moves, []):
            raise Refused("GOT-17.3", "That march is too weak for the neutral force.")

    def _check_room(self, moves: Moves, behind: int) -> None:
        pack, sizes = self.game.pack, self.sizes | {self.origin: behind}
        for move in moves:
            size = sizes[move.to] = sizes.get(move.to, 0) + 1
            if size > pack.constants.port_capacity.value and pack.area[move.to].land:
                raise Refused("GOT-16.1", f"{pack.names[move.to]} cannot hold so many ships.")
        if not board.fits(sizes.values(), self.limits):
            raise Refused("GOT-11.6", "Your supply cannot feed the armies that this would make.")

    def _too_weak(self, moves: Moves, joined_by: list[Unit]) -> bool:
        area = self.target(moves)
        if area is None or area not in self.game.state.neutrals:
            return False
        units = [move.unit for move in moves if move.to == area] + joined_by
        if (key := (area, *sorted(units))) not in self._best:
            others = tuple(id for areas in self.helpers(area).values() for id in areas)
            self._best[key] = self.assault(area, units, others).total
        return self._best[key] < self.game.state.neutrals[area]
