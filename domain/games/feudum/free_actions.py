"""What a player may do whenever the game waits for them (FEU-1.7, FEU-1.8, FEU-8.5, FEU-12.4)."""

from collections.abc import Iterator

from domain.games.feudum import commands as c
from domain.games.feudum import wording
from domain.games.feudum.components import Mandate, Reward
from domain.games.feudum.drafts import Draft
from domain.games.feudum.events import supplies as events
from domain.games.feudum.events.writs import MandatePlayed, WritDiscarded
from domain.games.feudum.forms import Form, Reading, forms_of, unasked
from domain.games.feudum.standing import claims, reseat
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Choosing, LastCall, Turn
from domain.games.feudum.supplies import draw_discs, draw_goods, gain_markers
from domain.games.feudum.texts import reward_text
from domain.games.feudum.vocabulary import GOODS, VESSELS, Marker
from domain.refusals import Refused
from domain.secrecy import Seat, Secret


def immune_markers(game: Realm, seat: Seat) -> list[tuple[str, Marker]]:
    return [
        (id, marker)
        for id, site in game.state.sites.items()
        if site.immunity
        for marker in site.immunity
        if site.owner(marker) == seat
    ]


def free_openings(game: Realm, seat: Seat) -> Iterator[Draft]:
    player = game.state.players[seat]
    if player.tiles:
        yield c.ExchangeTile()
    if player.writs:
        yield from (c.PlayMandate(writ) for writ in player.writs if writ in game.pack.mandate)
        yield c.DiscardWrit()
    yield from (c.TakeSeal(*each) for each in immune_markers(game, seat))


def held_mandate(game: Realm, seat: Seat, writ: str) -> Mandate:
    if writ not in game.state.players[seat].writs:
        raise Refused("FEU-8.5", "You do not hold that writ.")
    if writ not in game.pack.mandate:
        raise Refused("FEU-8.7", "A charter is not played: it scores at the end.")
    return game.pack.mandate[writ]


def reward_of(mandate: Mandate, option: str) -> Reward:
    for reward in mandate.options:
        if reward.id == option:
            return reward
    raise Refused("FEU-8.5", f"{mandate.name} has no such option.")


class ExchangingTile(Form[c.ExchangeTile]):
    rule = "FEU-1.7"

    def read(self, draft: c.ExchangeTile) -> Reading:
        if draft.tile is None:
            unasked(draft, "good")
            more = (draft.but(tile=tile) for tile in dict.fromkeys(self.player.tiles))
            return Reading("Exchange a tile for a good", more, "a tile")
        if draft.tile not in self.player.tiles:
            raise Refused(self.rule, f"You have no {wording.plain(draft.tile)} tile.")
        label = f"Exchange {wording.one(draft.tile)} tile"
        if draft.good is None:
            return Reading(label, (draft.but(good=good) for good in GOODS), "a good")
        if not self.state.bag[draft.good]:
            raise Refused(self.rule, f"The bag holds no {draft.good}.")
        return Reading(f"{label} for 1 {draft.good}")

    def make(self, command: c.ExchangeTile) -> None:
        assert command.tile and command.good
        self.game.emit(events.TileExchanged(self.seat, command.tile, command.good, rule=self.rule))


class PlayingMandate(Form[c.PlayMandate]):
    rule = "FEU-8.5"

    def read(self, draft: c.PlayMandate) -> Reading:
        mandate = held_mandate(self.game, self.seat, draft.writ)
        if mandate.weapon:
            raise Refused(self.rule, f"{mandate.name} is played only in an attack of yours.")
        label = f"Play {mandate.name}"
        if draft.option is None:
            unasked(draft, "vessel")
            return Reading(label, (draft.but(option=n.id) for n in mandate.options), "an option")
        reward = reward_of(mandate, draft.option)
        if reward.guild and claims(self.game, self.seat)[reward.guild].stars < reward.stars:
            raise Refused("FEU-8.6", f"That needs {reward.stars} stars as {reward.guild}.")
        label += f": {reward_text(reward)}"
        if reward.gain != "vessel" or reward.vessel:
            unasked(draft, "vessel")
        elif draft.vessel is None:
            return Reading(label, (draft.but(vessel=n) for n in VESSELS), "a vessel", reward.cost)
        else:
            label += f" ({wording.plain(draft.vessel)})"
        if (vessel := reward.vessel or draft.vessel) and vessel not in self.state.spare_vessels:
            raise Refused(self.rule, f"The general supply has no {wording.plain(vessel)}.")
        return Reading(label, cost=reward.cost)

    def make(self, command: c.PlayMandate) -> None:
        assert command.option
        game, seat, rule, writ = self.game, self.seat, self.rule, command.writ
        reward = reward_of(self.pack.mandate[writ], command.option)
        game.emit(MandatePlayed(seat, writ, reward.id, rule=rule))
        if vessel := reward.vessel or command.vessel:
            game.emit(events.VesselGained(seat, vessel, rule=rule, cause=writ))
        elif reward.gain == "shilling":
            game.emit(events.ShillingsGained(seat, reward.amount, rule=rule, cause=writ))
        elif reward.gain == "random_goods":
            goods = draw_goods(game, reward.amount)
            game.emit(events.GoodsGained(seat, goods, rule=rule, cause=writ))
        elif reward.gain == "marker":
            gain_markers(game, seat, reward.amount, rule, writ)
            if isinstance(self.state.steps[-1], Turn | Choosing | LastCall):
                reseat(game, seat)
        elif reward.gain == "seal":
            for disc in draw_discs(game, reward.amount):
                game.emit(events.SealGained(seat, Secret(disc), rule=rule, cause=writ))
        else:
            for disc in draw_discs(game, reward.amount):
                game.emit(events.BeadGained(seat, disc, rule=rule, cause=writ))


class DiscardingWrit(Form[c.DiscardWrit]):
    rule = "FEU-8.3"

    def read(self, draft: c.DiscardWrit) -> Reading:
        if draft.writ is None:
            more = (draft.but(writ=writ) for writ in self.player.writs)
            return Reading("Discard a writ", more, "a writ")
        if draft.writ not in self.player.writs:
            raise Refused(self.rule, "You do not hold that writ.")
        return Reading(f"Discard {self.pack.names[draft.writ]}")

    def make(self, command: c.DiscardWrit) -> None:
        assert command.writ
        self.game.emit(WritDiscarded(self.seat, Secret(command.writ, (self.seat,)), rule=self.rule))


class TakingSeal(Form[c.TakeSeal]):
    rule = "FEU-12.4"

    def read(self, draft: c.TakeSeal) -> Reading:
        if (draft.location, draft.marker) not in immune_markers(self.game, self.seat):
            raise Refused(self.rule, f"You have no {draft.marker} with a seal under it there.")
        where = self.pack.names[draft.location]
        return Reading(f"Take the seal from under your {draft.marker} at {where}")

    def make(self, command: c.TakeSeal) -> None:
        self.game.emit(
            events.SealReclaimed(self.seat, command.location, command.marker, rule=self.rule)
        )


FREE_ACTIONS = forms_of(ExchangingTile, PlayingMandate, DiscardingWrit, TakingSeal)
