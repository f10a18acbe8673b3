"""The Harvest and Tax cards (FEU-9, FEU-10)."""

from domain.games.feudum import wording
from domain.games.feudum.cards import CardForm
from domain.games.feudum.commands import Harvest, TakeFavours, Tax
from domain.games.feudum.events.land import BeadsTurned, HarvestInspected, HarvestReaped
from domain.games.feudum.events.supplies import MarkersGained, ShillingsGained
from domain.games.feudum.forms import Asking, Form, Reading, forms_of, unasked
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Inspecting
from domain.games.feudum.supplies import draw_goods, score
from domain.games.feudum.vocabulary import Goods, Kind
from domain.options import Question
from domain.picking import left_after
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import top
from domain.words import counted


def further(game: Realm, seat: Seat, kind: Kind, rule: str) -> int:
    """What ruled locations add to a card that needs one of this kind."""
    if not (ruled := game.state.ruled(seat, kind)):
        raise Refused(rule, f"You rule no {kind}.")
    return len(ruled) - 1 + len(game.state.ruled(seat, "feudum"))


class Harvesting(CardForm[Harvest]):
    card, rule = "harvest", "FEU-9.1"

    def read(self, draft: Harvest) -> Reading:
        crop, kept = self._shares(draft)
        if draft.farm is None:
            unasked(draft, "favours", "inspect")
            more = (draft.but(farm=id) for id in self.state.ruled(self.seat, "farm"))
            return Reading("Harvest", more, "a farm")
        site, name = self.site(draft.farm), self.pack.names[draft.farm]
        if site.kind != "farm" or site.ruler != self.seat:
            raise Refused(self.rule, f"{name} is not a farm that you rule.")
        if sum(site.goods.values()) >= self.numbers.farm_full:
            raise Refused(self.rule, f"{name} holds {self.numbers.farm_full} goods or more.")
        label = f"Harvest {counted(crop, 'good')} at {name} for {self.numbers.harvest_vp} VP"
        if not draft.favours:
            unasked(draft, "inspect")
            return Reading(label, (draft.but(favours=True, inspect=n) for n in (None, True)))
        if draft.inspect:
            self.ability("inspect_the_harvest")
        how = "of your choice" if draft.inspect else "at random"
        beads = ", which turns your beads into seals" if self.player.beads else ""
        return Reading(f"{label}, and keep {kept} more {how}{beads}")

    def make(self, command: Harvest) -> None:
        assert command.farm
        game, seat, farm = self.game, self.seat, command.farm
        crop, kept = self._shares(command)
        drawn = draw_goods(game, crop + kept)
        score(game, seat, self.numbers.harvest_vp, "Harvests", self.rule, self.card)
        if command.favours and self.player.beads:
            game.emit(BeadsTurned(seat, rule="FEU-9.3"))
        if command.inspect:
            self.use("inspect_the_harvest")
        if command.inspect and drawn[crop:] and len(set(drawn)) > 1:
            game.emit(HarvestInspected(seat, farm, drawn, len(drawn) - crop, rule="FEU-9.4"))
        else:
            reaped = (drawn[:crop], drawn[crop:])
            game.emit(HarvestReaped(seat, farm, *reaped, rule="FEU-9.2", cause=self.card))

    def _shares(self, draft: Harvest) -> tuple[int, int]:
        """How many goods the farm gets, and how many the player."""
        extra = further(self.game, self.seat, "farm", self.rule) + sum(self.player.beads)
        total = min(self.numbers.harvest_base + extra, self.numbers.harvest_cap)
        chart = (each.kept for each in self.pack.favours if each.harvest <= total)
        kept = max(chart, default=0) if draft.favours else 0
        return total - kept, kept


class TakingFavours(Form[TakeFavours]):
    rule = "FEU-9.4"

    def read(self, draft: TakeFavours) -> Reading:
        count, rest = top(self.state, Inspecting).favours, self._rest(draft)
        wrong = Refused(self.rule, f"Keep {counted(count, 'good')}.")
        if len(draft.goods) > count:
            raise wrong
        label = f"Keep {wording.goods(draft.goods) if draft.goods else 'favours'}"
        if len(draft.goods) == count:
            return Reading(label)
        more = (draft.but(goods=(*draft.goods, good)) for good in sorted(set(rest)))
        return Reading(label, more, wrong, sure=True)

    def make(self, command: TakeFavours) -> None:
        farm, rest = top(self.state, Inspecting).farm, self._rest(command)
        self.game.emit(
            HarvestReaped(
                self.seat, farm, rest, command.goods, True, rule=self.rule, cause="harvest"
            )
        )

    def _rest(self, draft: TakeFavours) -> Goods:
        def lacking(good: str) -> Refused:
            return Refused(self.rule, f"The harvest holds no more {good}.")

        return tuple(left_after(top(self.state, Inspecting).goods, draft.goods, lacking))


class InspectHarvest(Asking[Inspecting]):
    forms = forms_of(TakingFavours)
    unfolded = True

    def question(self, seat: Seat) -> Question | None:
        step = self.step
        text = f"Keep {step.favours} of the harvest of {wording.goods(step.goods)}."
        return Question(text, "FEU-9.4") if seat == step.seat else None


class Taxing(CardForm[Tax]):
    card, rule = "tax", "FEU-10.1"

    def read(self, draft: Tax) -> Reading:
        label = f"Tax for {counted(self._amount(), 'shilling')}"
        if not draft.reinforce:
            return Reading(label, [draft.but(reinforce=True)])
        ability = self.ability("reinforcements")
        if not self.state.spare_markers[self.seat] and not self.state.rows[self.seat]:
            raise Refused(ability.rule, "No marker of yours is in the general supply or your row.")
        return Reading(f"{label}, and take a marker")

    def make(self, command: Tax) -> None:
        game, seat = self.game, self.seat
        game.emit(ShillingsGained(seat, self._amount(), rule=self.rule, cause=self.card))
        if command.reinforce:
            self.use("reinforcements")
            from_row = not self.state.spare_markers[seat]
            game.emit(MarkersGained(seat, 1, from_row, rule="FEU-10.2", cause=self.card))

    def _amount(self) -> int:
        return self.numbers.tax_base + further(self.game, self.seat, "town", self.rule)
