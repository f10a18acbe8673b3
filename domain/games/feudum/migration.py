"""The Migrate card (FEU-4)."""

from domain.games.feudum import wording
from domain.games.feudum.cards import CardForm
from domain.games.feudum.commands import Migrate, Withdraw
from domain.games.feudum.events.travel import PawnEntered, PawnLeft
from domain.games.feudum.forms import Reading, unasked
from domain.games.feudum.vocabulary import GUILDS
from domain.packs import named
from domain.refusals import Refused, passes


class Migrating(CardForm[Migrate]):
    card, rule = "migrate", "FEU-4.1"

    def read(self, draft: Migrate) -> Reading:
        if all(self.player.pawns):
            raise Refused(self.rule, "All your pawns are on the map.")
        cost = self.numbers.migrate_cost
        if draft.character is None:
            unasked(draft, "location")
            more = (draft.but(character=each) for each in GUILDS)
            return Reading("Migrate a pawn in", more, "a character", cost, sure=True)
        label = f"Migrate {wording.one(draft.character)}"
        if draft.location is None:
            more = (draft.but(location=id) for id in self._entries())
            return Reading(label, more, "a location", cost, sure=True)
        name = named(self.pack, draft.location)
        if draft.location not in self._entries():
            raise Refused("FEU-4.2", f"You have no pawn or marker at {name}.")
        return Reading(f"{label} to {name} for {wording.goods(cost)}", cost=cost)

    def make(self, command: Migrate) -> None:
        assert command.character and command.location
        if command.location not in self._homes():
            self.use("distant_kin")
        pawn = self.player.pawns.index(None)
        self.game.emit(
            PawnEntered(
                self.seat,
                pawn,
                command.character,
                command.location,
                rule="FEU-4.2",
                cause=self.card,
            )
        )

    def _homes(self) -> list[str]:
        return self.state.presence(self.seat) or list(self.pack.starts)

    def _entries(self) -> list[str]:
        distant = self.pack.starts if passes(self.ability, "distant_kin") else ()
        return list(dict.fromkeys((*self._homes(), *distant)))


class Withdrawing(CardForm[Withdraw]):
    card, rule = "migrate", "FEU-4.1"

    def read(self, draft: Withdraw) -> Reading:
        if not any(self.player.pawns):
            raise Refused(self.rule, "You have no pawn on the map.")
        if draft.pawn is None:
            more = (draft.but(pawn=number) for number in self.player.on_map())
            return Reading("Migrate a pawn off the map", more, "a pawn", sure=True)
        where = self.pack.names[self.pawn(draft.pawn).location]
        return Reading(f"Take your {wording.piece(self.player, draft.pawn)} off {where}")

    def make(self, command: Withdraw) -> None:
        assert command.pawn is not None
        was = self.pawn(command.pawn)
        self.game.emit(
            PawnLeft(self.seat, command.pawn, was, "withdrawn", rule=self.rule, cause=self.card)
        )
