"""The Improve card (FEU-7)."""

from domain.games.feudum import wording
from domain.games.feudum.cards import CardForm
from domain.games.feudum.commands import Improve, Tend
from domain.games.feudum.components import Improvement
from domain.games.feudum.events.land import LandscapeLaid, LocationImproved, TileTaken
from domain.games.feudum.events.supplies import SealsPaid
from domain.games.feudum.forms import Reading, unasked
from domain.games.feudum.landscapes import fill_landscapes
from domain.games.feudum.standing import feudums_left
from domain.games.feudum.state import cubes
from domain.games.feudum.supplies import score
from domain.games.feudum.vocabulary import GUILDS
from domain.refusals import Refused
from domain.words import counted


class Improving(CardForm[Improve]):
    card, rule = "improve", "FEU-7.1"

    def read(self, draft: Improve) -> Reading:
        if draft.location is None:
            unasked(draft, "guild", "stack")
            if not (ruled := self.state.ruled(self.seat, *self.pack.improvement)):
                raise Refused(self.rule, "You rule no outpost, farm or town.")
            return Reading("Improve", (draft.but(location=id) for id in ruled), "a location")
        step = self._step(draft.location)
        price = wording.goods(step.cost) if step.cost else counted(step.seals, "seal")
        kind = wording.one(f"{draft.guild} {step.target}" if draft.guild else step.target)
        label = f"Make {self.pack.names[draft.location]} {kind} for {price}"
        if step.target != "feudum":
            unasked(draft, "guild")
        elif draft.guild is None:
            unasked(draft, "stack")
            return Reading(label, (draft.but(guild=n) for n in GUILDS), "a guild", step.cost)
        elif feudums_left(self.game, draft.guild) < 1:
            raise Refused(self.rule, f"Every {draft.guild} feudum is built.")
        return self._read_tile(draft, self.pack.location[draft.location].region, step, label)

    def _read_tile(self, draft: Improve, region: str, step: Improvement, label: str) -> Reading:
        stacks, names = self.state.stacks, self.pack.names
        if stacks[region] <= self.state.epoch:
            if draft.stack is not None:
                raise Refused("FEU-7.3", f"You take the {names[region]} tile, and name no stack.")
            gain = f"the {names[region]} tile and {stacks[region] + step.bonus} VP"
            return Reading(f"{label}: {gain}", cost=step.cost)
        older = [id for id, epoch in stacks.items() if epoch < self.state.epoch]
        if draft.stack is None:
            if not older:
                return Reading(f"{label}: no tile and no VP", cost=step.cost)
            more = (draft.but(stack=id) for id in older)
            return Reading(f"{label}: an older tile and no VP", more, "a stack", step.cost)
        if draft.stack not in older:
            raise Refused("FEU-7.4", "You must take a tile of an epoch before this one.")
        return Reading(f"{label}: the {names[draft.stack]} tile and no VP", cost=step.cost)

    def make(self, command: Improve) -> None:
        assert command.location
        game, seat, state, location = self.game, self.seat, self.state, command.location
        step = self._step(location)
        if step.seals:
            game.emit(SealsPaid(seat, step.seals, rule=self.rule))
        lost = cubes(state.sites[location].goods) if step.source == "farm" else ()
        game.emit(
            LocationImproved(
                seat, location, step.target, command.guild, lost, rule=self.rule, cause=self.card
            )
        )
        region = self.pack.location[location].region
        if command.stack:
            self._take_tile(command.stack, "FEU-7.4")
        elif (epoch := state.stacks[region]) <= state.epoch:
            self._take_tile(region, "FEU-7.3")
            score(game, seat, epoch + step.bonus, "Improvements", "FEU-7.3", self.card)

    def _step(self, location: str) -> Improvement:
        site, name = self.site(location), self.pack.names[location]
        if site.ruler != self.seat:
            raise Refused(self.rule, f"You do not rule {name}.")
        if not (step := self.pack.improvement.get(site.kind)):
            raise Refused(self.rule, f"{name} cannot be improved any further.")
        if len(self.player.seals) < step.seals:
            raise Refused(self.rule, f"A {step.target} costs {counted(step.seals, 'seal')}.")
        return step

    def _take_tile(self, region: str, rule: str) -> None:
        epoch = self.state.stacks[region]
        tile = self.game.chance.pick("tiles", self.state.unseen_tiles[epoch])
        self.game.emit(TileTaken(self.seat, region, epoch, tile, rule=rule, cause=self.card))


class Tending(CardForm[Tend]):
    card, rule = "improve", "FEU-7.5"

    def read(self, draft: Tend) -> Reading:
        ability, held = self.ability("tend_landscape"), self.player.tiles
        sites = self.state.sites.items()
        bare = [id for id, site in sites if site.serf == self.seat and not site.landscape]
        if not bare or draft.location not in (None, *bare):
            raise Refused(self.rule, "You must be the serf of a location that has no landscape.")
        if not held or draft.tile not in (None, *held):
            raise Refused(self.rule, "You must hold the tile that you lay.")
        if draft.location is None:
            unasked(draft, "tile")
            more = (draft.but(location=id) for id in bare)
            return Reading("Tend a landscape", more, "a location", ability.cost)
        where = self.pack.names[draft.location]
        if draft.tile is None:
            more = (draft.but(tile=tile) for tile in dict.fromkeys(held))
            return Reading(f"Tend a landscape at {where}", more, "a tile", ability.cost)
        if sum(each.tile == draft.tile for each in draft.tiles) >= held.count(draft.tile):
            raise Refused(self.rule, "The tile that you lay cannot also pay for it.")
        terms = f"for {wording.goods(ability.cost)}: {ability.vp} VP"
        return Reading(f"Lay {wording.one(draft.tile)} at {where} {terms}", cost=ability.cost)

    def make(self, command: Tend) -> None:
        assert command.location and command.tile
        game, seat, location = self.game, self.seat, command.location
        self.use("tend_landscape")
        game.emit(LandscapeLaid(seat, location, command.tile, rule=self.rule, cause=self.card))
        vp = self.pack.ability["tend_landscape"].vp
        score(game, seat, vp, "Landscapes", self.rule, self.card)
        fill_landscapes(game, [location], "FEU-7.6")
