"""Filling landscapes, and collecting from them (FEU-7.6, FEU-7.7, FEU-18.5)."""

from typing import Literal

from domain.games.feudum import wording
from domain.games.feudum.commands import Collect
from domain.games.feudum.components import Landscape
from domain.games.feudum.events import land as events
from domain.games.feudum.forms import Asking, Form, Reading, distinct, forms_of
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Gathering
from domain.games.feudum.supplies import gain_markers
from domain.options import Question
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import top
from domain.words import listed

_TRIBUTE = 1


def fill_landscapes(game: Realm, locations: list[str], rule: str) -> None:
    state = game.state
    for location in locations:
        landscape = _landscape(game, location)
        amount, resource = landscape.fill, landscape.resource
        if resource != "shilling":
            amount = min(
                amount, state.spare_targets if resource == "target" else state.bag[resource]
            )
        if amount:
            game.emit(events.LandscapeFilled(location, resource, amount, rule=rule))
    ripe = [id for id in locations if state.sites[id].produce and state.sites[id].serf is not None]
    if ripe:
        game.emit(events.GatheringBegan(tuple(ripe), rule=rule))


def take_produce(
    game: Realm,
    seat: Seat,
    location: str,
    amount: int,
    how: Literal["pilfers", "collects", "is paid"],
    rule: str,
) -> None:
    resource = _landscape(game, location).resource
    game.emit(events.ProduceTaken(seat, location, resource, amount, how, rule=rule))
    if resource == "target":
        gain_markers(game, seat, amount, "FEU-7.7")


def _landscape(game: Realm, location: str) -> Landscape:
    tile = game.state.sites[location].landscape
    assert tile
    return game.pack.landscape[tile]


def _tended(game: Realm, seat: Seat) -> list[str]:
    sites = game.state.sites
    return [id for id in top(game.state, Gathering).locations if sites[id].serf == seat]


class Collecting(Form[Collect]):
    rule = "FEU-7.6"

    def read(self, draft: Collect) -> Reading:
        tended, chosen = _tended(self.game, self.seat), draft.locations
        distinct(chosen, self.rule, "landscapes")
        if any(id not in tended for id in chosen):
            raise Refused(self.rule, "You can collect only where you tend a landscape just filled.")
        more = (draft.but(locations=(*chosen, id)) for id in tended if id not in chosen)
        if not chosen:
            return Reading("Leave everything where it lies", more)
        return Reading(f"Collect {listed(map(self._share, chosen))}, after tribute", more)

    def make(self, command: Collect) -> None:
        self.game.emit(events.CollectionPlanned(self.seat, command.locations, rule=self.rule))

    def _share(self, location: str) -> str:
        amount = self.state.sites[location].produce - _TRIBUTE
        share = wording.resources(amount, _landscape(self.game, location).resource)
        return f"{share} at {self.pack.names[location]}"


class Gather(Asking[Gathering]):
    forms = forms_of(Collecting)
    together = True
    unfolded = True

    def proceed(self) -> bool:
        game, state = self.game, self.game.state
        serfs = [seat for seat in state.order_from(state.first) if _tended(game, seat)]
        if any(state.players[seat].collecting is None for seat in serfs):
            return False
        for seat in serfs:
            for location in state.players[seat].collecting or ():
                site = state.sites[location]
                if share := site.produce - _TRIBUTE:
                    take_produce(game, seat, location, share, "collects", "FEU-7.6")
                assert site.ruler is not None
                take_produce(game, site.ruler, location, _TRIBUTE, "is paid", "FEU-7.6")
        game.emit(events.GatheringEnded(rule="FEU-7.6"))
        return True

    def question(self, seat: Seat) -> Question | None:
        if not _tended(self.game, seat):
            return None
        if self.game.state.players[seat].collecting is not None:
            return Question("You may still change what you collect.", "FEU-18.5", required=False)
        text = "Collect from your landscapes and pay each ruler one, or leave them stocked."
        return Question(text, "FEU-7.6")
