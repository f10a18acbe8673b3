"""The Influence card (FEU-6)."""

from collections.abc import Iterator
from typing import Literal

from domain.games.feudum.cards import CardForm
from domain.games.feudum.commands import Influence
from domain.games.feudum.events.land import MarkerPlaced, RulerOusted
from domain.games.feudum.events.supplies import ShillingsPaid
from domain.games.feudum.forms import Reading, distinct
from domain.packs import named
from domain.refusals import Refused
from domain.words import counted, listed

Role = Literal["ruler", "subject", "serf", "new ruler"]


class Influencing(CardForm[Influence]):
    card, rule = "influence", "FEU-6.1"

    def read(self, draft: Influence) -> Reading:
        if not any(self.player.pawns):
            raise Refused(self.rule, "You have no pawn on the map.")
        distinct(draft.locations, self.rule, "locations")
        if max(len(draft.locations), 1) > self.player.markers:
            markers = counted(self.player.markers, "marker")
            raise Refused(self.rule, f"You have {markers} in your supply.")
        roles = self._roles(draft)
        label = listed([f"{self.pack.names[id]} as {role}" for id, role in roles.items()])
        if draft.bribe is not None:
            label += (
                f", for {counted(self.pack.ability['money_is_influence'].shillings, 'shilling')}"
            )
        if not roles:
            return Reading("Influence", self._more(draft), "a location")
        return Reading(f"Influence {label}", self._more(draft))

    def make(self, command: Influence) -> None:
        game, seat = self.game, self.seat
        for id, role in self._roles(command).items():
            rule, ruler = "FEU-6.3", self.state.sites[id].ruler
            if id == command.bribe:
                ability = self.pack.ability["money_is_influence"]
                rule = ability.rule
                self.use(ability.id)
                game.emit(ShillingsPaid(seat, ability.shillings, rule=rule))
            if role != "new ruler":
                game.emit(MarkerPlaced(seat, id, role, rule=rule, cause=self.card))
            elif ruler is not None:
                game.emit(RulerOusted(seat, id, ruler, rule=rule, cause=self.card))

    def _more(self, draft: Influence) -> Iterator[Influence]:
        if draft.bribe is None:
            for id in self._reach():
                if id not in draft.locations:
                    yield draft.but(locations=(*draft.locations, id))
            yield from (draft.but(bribe=id) for id in draft.locations)

    def _reach(self) -> list[str]:
        return list(dict.fromkeys(pawn.location for pawn in self.player.pawns if pawn))

    def _roles(self, draft: Influence) -> dict[str, Role]:
        roles = {id: self._role(id) for id in draft.locations}
        if draft.bribe is not None:
            self._check_bribe(draft.bribe, roles.get(draft.bribe))
            roles[draft.bribe] = "new ruler"
        return roles

    def _role(self, location: str) -> Role:
        site, name = self.site(location), named(self.pack, location)
        if location not in self._reach():
            raise Refused(self.rule, f"You have no pawn at {name}.")
        if site.ruler is None:
            return "ruler"
        if self.seat not in (site.ruler, site.serf):
            if site.serf is not None:
                raise Refused("FEU-6.2", f"Two other players have markers at {name}.")
            return "serf"
        if site.subject:
            raise Refused("FEU-6.2", f"{name} has no room for another marker of yours.")
        return "subject" if site.ruler == self.seat else "new ruler"

    def _check_bribe(self, location: str, role: Role | None) -> None:
        if role is None:
            raise Refused("FEU-6.4", "You can pay only where you place a marker.")
        ability = self.ability("money_is_influence", location)
        if role != "serf" or self.state.sites[location].subject:
            raise Refused(ability.rule, f"{ability.name} ousts only a ruler who stands alone.")
        if self.player.shillings < ability.shillings:
            price = counted(ability.shillings, "shilling")
            raise Refused(ability.rule, f"{ability.name} costs {price}.")
