"""The progress die and the dawn of an epoch (FEU-18)."""

from domain.games.feudum.components import Epoch
from domain.games.feudum.ending import make_last_call
from domain.games.feudum.events.dawn import EpochDawned, TileRemoved
from domain.games.feudum.events.rounds import RoundBegan
from domain.games.feudum.forms import Asking
from domain.games.feudum.landscapes import fill_landscapes
from domain.games.feudum.points import award
from domain.games.feudum.setup import scatter_goods, stock_guilds
from domain.games.feudum.standing import reseat
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Dawning


def end_round(game: Realm) -> None:
    state = game.state
    if due := [region for region, epoch in state.stacks.items() if epoch <= state.epoch]:
        region = game.chance.pick("progress die", due)
        game.emit(TileRemoved(region, state.stacks[region], rule="FEU-18.1"))
    coming = game.pack.epochs[state.epoch]
    if sum(epoch >= coming.epoch for epoch in state.stacks.values()) >= coming.stacks:
        _dawn(game, coming)
    else:
        _next_round(game)


def _next_round(game: Realm) -> None:
    state = game.state
    game.emit(RoundBegan(state.round + 1, state.order_from(state.first)[1], rule="FEU-3.1"))


def _dawn(game: Realm, epoch: Epoch) -> None:
    state, order = game.state, game.state.order_from(game.state.first)
    game.emit(EpochDawned(epoch.epoch, rule="FEU-18.2"))
    for seat in order:
        for category in ("Guild ranks", "Landscapes", "Regions"):
            award(game, seat, category)
    for seat in order:
        award(game, seat, "Disloyalty")
    laid = [(id, site.serf) for id, site in state.sites.items() if site.landscape]
    in_order = [id for seat in (*order, None) for id, serf in laid if serf == seat]
    fill_landscapes(game, in_order, "FEU-18.5")


class FinishDawn(Asking[Dawning]):
    def proceed(self) -> bool:
        game, state = self.game, self.game.state
        epoch = game.pack.epochs[state.epoch - 1]
        reseat(game, state.first)
        scatter_goods(game, epoch.compass, "FEU-18.6")
        if epoch.refills:
            stock_guilds(game, "FEU-18.7")
        if state.epoch == len(game.pack.epochs):
            make_last_call(game)
        else:
            _next_round(game)
        return True
