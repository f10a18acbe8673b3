"""The Move card (FEU-5)."""

from collections.abc import Iterable, Iterator

from domain.games.feudum import wording
from domain.games.feudum.cards import CardForm
from domain.games.feudum.commands import Loot, Move, Stride
from domain.games.feudum.events.rounds import OfferMade
from domain.games.feudum.events.supplies import ShillingsPaid
from domain.games.feudum.events.travel import GoodPilfered, MonsterMoved, PawnMoved
from domain.games.feudum.forms import Reading
from domain.games.feudum.landscapes import take_produce
from domain.games.feudum.state import Realm
from domain.games.feudum.vocabulary import GOODS, Mode, Monster, Piece, Vessel
from domain.packs import named
from domain.refusals import Refused, passes
from domain.secrecy import Seat
from domain.words import counted


def ferries_open(game: Realm) -> bool:
    return not game.state.for_sale


class Journey:
    """Where a seat's pieces would be after some strides, and what they would have used."""

    def __init__(self, game: Realm, seat: Seat) -> None:
        player = game.state.players[seat]
        self.game, self.seat = game, seat
        self.at = game.state.pieces(seat)
        self.aboard = {number: pawn.vessel for number, pawn in player.on_map().items()}
        self.vessels, self.shillings = list(player.vessels), player.shillings
        self.boarded: list[tuple[str, Vessel]] = []
        self.moved: list[Piece] = []

    def strides(self, pieces: Iterable[Piece]) -> Iterator[Stride]:
        """Candidates for the next one."""
        for piece in pieces:
            for to, mode in self.game.pack.exits[self.at[piece]]:
                yield Stride(piece, to, mode)
                if mode in self.vessels:
                    yield Stride(piece, to, mode, launch=True)

    def take(self, stride: Stride) -> None:
        pack, piece = self.game.pack, stride.piece
        if piece not in self.at:
            raise Refused("FEU-5.1", "You have no such piece on the map.")
        here = self.at[piece]
        if (stride.to, stride.mode) not in pack.exits[here]:
            way = f"from {pack.names[here]} to {named(pack, stride.to)}"
            raise Refused("FEU-5.1", f"No {wording.plain(stride.mode)} route leads {way}.")
        if isinstance(piece, str):
            self._roam(piece, stride)
        else:
            self._travel(piece, here, stride.mode, stride.launch)
        self.at[piece] = stride.to
        self.moved.append(piece)

    def _roam(self, monster: Monster, stride: Stride) -> None:
        if stride.launch or stride.mode not in self.game.pack.monster[monster].modes:
            raise Refused("FEU-16.14", f"The {wording.plain(monster)} cannot travel that way.")

    def _travel(self, pawn: int, here: str, mode: Mode, launch: bool) -> None:
        game = self.game
        for monster, beast in game.state.beasts.items():
            if beast.location == here and beast.owner != self.seat:
                where = game.pack.names[here]
                raise Refused("FEU-5.5", f"The {wording.plain(monster)} pins pawns at {where}.")
        if mode == "road" or mode == "ferry":
            if launch:
                raise Refused("FEU-5.2", f"No vessel is launched on a {mode}.")
            if mode == "ferry":
                self._pay_fare()
            self.aboard[pawn] = None
        elif self.aboard[pawn] != mode:
            self._board(here, mode, launch)
            self.aboard[pawn] = mode
        elif launch:
            raise Refused("FEU-5.2", f"That pawn is already aboard {wording.one(mode)}.")

    def _pay_fare(self) -> None:
        fare = self.game.pack.numbers.ferry_fare
        if not ferries_open(self.game):
            raise Refused("FEU-5.4", "Ferries run only while no vessel is for sale.")
        if self.shillings < fare:
            raise Refused("FEU-5.4", f"The ferry costs {counted(fare, 'shilling')}.")
        self.shillings -= fare

    def _board(self, here: str, vessel: Vessel, launch: bool) -> None:
        state, name = self.game.state, wording.plain(vessel)
        if launch:
            if vessel not in self.vessels:
                raise Refused("FEU-5.2", f"You have no {name} to launch.")
            self.vessels.remove(vessel)
            return
        empty = state.sites[here].vessels.count(vessel) - self.boarded.count((here, vessel))
        if empty <= 0:
            where = self.game.pack.names[here]
            raise Refused("FEU-5.2", f"No {name} at {where} can be boarded in this turn.")
        if empty <= state.just_left.count((here, vessel)):
            raise Refused("FEU-5.3", f"That {name} was left in this turn.")
        self.boarded.append((here, vessel))


class Moving(CardForm[Move]):
    card, rule = "move", "FEU-5.1"

    def read(self, draft: Move) -> Reading:
        journey = Journey(self.game, self.seat)
        if not journey.at:
            raise Refused(self.rule, "You have no piece on the map.")
        if len(draft.steps) > len(journey.at):
            steps = counted(len(journey.at), "step")
            raise Refused(self.rule, f"You have {steps}: one for each piece on the map.")
        for stride in draft.steps:
            journey.take(stride)
        parts = [self._told(stride) for stride in draft.steps]
        if draft.godspeed:
            ability = self.ability("godspeed")
            if draft.godspeed.piece not in self._hasty():
                raise Refused(ability.rule, f"{ability.name} moves only a {ability.character}.")
            journey.take(draft.godspeed)
            parts.append(f"{self._told(draft.godspeed)} with {ability.name}")
        if draft.pilfer:
            parts.append(f"pilfer {self._loot(journey, draft.pilfer)}")
        label = f"Move {', then '.join(parts)}" if parts else "Move"
        return Reading(label, self._more(draft, journey), None if journey.moved else "a step")

    def make(self, command: Move) -> None:
        game, seat, player = self.game, self.seat, self.player
        for stride in command.steps:
            self._step(stride, self.rule)
        if command.godspeed:
            self.use("godspeed")
            self._step(command.godspeed, "FEU-5.6")
        if (loot := command.pilfer) and loot.good:
            game.emit(GoodPilfered(seat, loot.location, loot.good, rule="FEU-5.7", cause=self.card))
        elif loot:
            take_produce(game, seat, loot.location, 1, "pilfers", "FEU-5.7")
        may_sail = (player.voyage or player.discs) and player.voyage < len(self.pack.voyage)
        if player.moves == 2 and may_sail:
            game.emit(OfferMade(seat, "voyage", rule="FEU-5.9"))

    def _more(self, draft: Move, journey: Journey) -> Iterator[Move]:
        if draft.pilfer:
            return
        if not draft.godspeed:
            if len(draft.steps) < len(journey.at):
                for stride in journey.strides(journey.at):
                    yield draft.but(steps=(*draft.steps, stride))
            if passes(self.ability, "godspeed"):
                yield from (draft.but(godspeed=each) for each in journey.strides(self._hasty()))
        for location in dict.fromkeys(journey.at[piece] for piece in journey.moved):
            site = self.state.sites[location]
            yield from (draft.but(pilfer=Loot(location, n)) for n in GOODS if site.goods[n])
            if site.produce:
                yield draft.but(pilfer=Loot(location))

    def _hasty(self) -> list[int]:
        character = self.pack.ability["godspeed"].character
        return [n for n, pawn in self.player.on_map().items() if pawn.character == character]

    def _loot(self, journey: Journey, loot: Loot) -> str:
        where = named(self.pack, loot.location)
        if all(journey.at[piece] != loot.location for piece in journey.moved):
            raise Refused("FEU-5.7", f"No piece that moved stands at {where}.")
        site = self.state.sites[loot.location]
        if loot.good:
            if not site.goods[loot.good]:
                raise Refused("FEU-5.7", f"No {loot.good} lies at {where}.")
            if site.kind == "farm" and site.ruler == self.seat:
                raise Refused("FEU-5.8", "You cannot pilfer from a farm that you rule.")
            return f"1 {loot.good} at {where}"
        if not (site.landscape and site.produce):
            raise Refused("FEU-5.7", f"Nothing lies on a landscape at {where}.")
        if site.serf == self.seat:
            raise Refused("FEU-5.8", "You cannot pilfer from a landscape that you tend.")
        resource = self.pack.landscape[site.landscape].resource
        return f"1 {resource} from the {wording.plain(site.landscape)} at {where}"

    def _told(self, stride: Stride) -> str:
        how = "" if stride.mode == "road" else f" by {wording.plain(stride.mode)}"
        if isinstance(stride.piece, str) and how:
            how = f" along the {wording.plain(stride.mode)} route"
        elif stride.launch:
            how = f", launching your {wording.plain(stride.mode)}"
        return f"{wording.piece(self.player, stride.piece)} to {self.pack.names[stride.to]}{how}"

    def _step(self, stride: Stride, rule: str) -> None:
        game, seat, piece = self.game, self.seat, stride.piece
        if isinstance(piece, str):
            game.emit(MonsterMoved(seat, piece, stride.to, rule=rule, cause=self.card))
            return
        if stride.mode == "ferry":
            game.emit(ShillingsPaid(seat, self.numbers.ferry_fare, rule="FEU-5.4"))
        way = (stride.to, stride.mode, stride.launch)
        game.emit(PawnMoved(seat, piece, self.pawn(piece), *way, rule=rule, cause=self.card))
