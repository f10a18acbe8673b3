"""Starve the People, and Royal Immunity against it (FEU-11.8, FEU-12.3)."""

from typing import get_args

from domain.games.feudum import wording
from domain.games.feudum.cards import CardForm
from domain.games.feudum.combat import check_defend, check_not_last, might_defend, offer_service
from domain.games.feudum.commands import Defend, Pass, Starve
from domain.games.feudum.events import combat as events
from domain.games.feudum.forms import Asking, Form, Reading, forms_of, unasked
from domain.games.feudum.steps import Starving
from domain.games.feudum.supplies import draw_discs
from domain.games.feudum.vocabulary import Marker
from domain.options import Question
from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.steps import top
from domain.words import seated


class StarvingPeople(CardForm[Starve]):
    card, rule = "conquer", "FEU-11.8"

    def read(self, draft: Starve) -> Reading:
        ability = self.ability("starve_the_people")
        check_not_last(self.player)
        if draft.location is None:
            unasked(draft, "marker")
            pawns = self.player.on_map().values()
            reach = dict.fromkeys(n.location for n in pawns if n.character == ability.character)
            more = (draft.but(location=id, marker=n) for id in reach for n in get_args(Marker))
            return Reading(ability.name, more, "a serf or a subject")
        victim, where = seated(self._victim(draft)), self.pack.names[draft.location]
        return Reading(f"Starve {victim}'s {draft.marker} at {where}")

    def make(self, command: Starve) -> None:
        assert command.location and command.marker
        self.use("starve_the_people")
        target = (self._victim(command), command.location, command.marker)
        self.game.emit(events.StarvingBegan(self.seat, *target, rule=self.rule, cause=self.card))

    def _victim(self, draft: Starve) -> Seat:
        assert draft.location is not None
        site, where = self.site(draft.location), self.pack.names[draft.location]
        self.ability("starve_the_people", draft.location)
        owner = site.owner(draft.marker) if draft.marker else None
        if owner is None or owner == self.seat:
            raise Refused(self.rule, f"No opponent has a {draft.marker or 'marker'} at {where}.")
        if draft.marker in site.immunity:
            raise Refused(self.rule, f"A seal protects the {draft.marker} at {where}.")
        return owner


class ClaimingImmunity(Form[Defend]):
    rule = "FEU-12.3"

    def read(self, draft: Defend) -> Reading:
        check_defend(self.game, self.player, draft)
        ability = self.ability("royal_immunity")
        label = f"Play Defend for {ability.name}, and pay {wording.goods(ability.cost)}"
        return Reading(label, cost=ability.cost)

    def make(self, command: Defend) -> None:
        game, step = self.game, top(self.state, Starving)
        game.emit(events.DefendShown(self.seat, rule=self.rule))
        self.use("royal_immunity")
        disc = next(iter(draw_discs(game, 1)), None)
        game.emit(
            events.ImmunityGranted(
                self.seat, step.location, step.marker, bool(disc), Secret(disc), rule=self.rule
            )
        )


class Submitting(Form[Pass]):
    rule = "FEU-11.8"

    def read(self, draft: Pass) -> Reading:
        return Reading("Do not play Defend")

    def make(self, command: Pass, automatic: bool = False) -> None:
        step, beads = top(self.state, Starving), len(self.state.chickens)
        self.game.emit(
            events.MarkerStarved(
                self.seat, step.location, step.marker, beads, rule=self.rule, automatic=automatic
            )
        )
        offer_service(self.game, step.attacker)


class AnswerStarving(Asking[Starving]):
    forms = forms_of(ClaimingImmunity, Submitting)

    def proceed(self) -> bool:
        if might_defend(self.game.state.players[self.step.victim]):
            return False
        Submitting(self.game, self.step.victim).make(Pass(), automatic=True)
        return True

    def question(self, seat: Seat) -> Question | None:
        step = self.step
        where = self.game.pack.names[step.location]
        text = f"{seated(step.attacker)} starves your {step.marker} at {where}. Play Defend?"
        return Question(text, "FEU-12.3") if seat == step.victim else None
