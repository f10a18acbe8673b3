"""The Guild card: who may do a function, and what it costs and earns (FEU-15)."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from domain.games.feudum import flows, sealing, trades, wording
from domain.games.feudum.cards import CardForm
from domain.games.feudum.commands import Guild
from domain.games.feudum.components import Function
from domain.games.feudum.deals import Deal, Terms
from domain.games.feudum.events import guilds as events
from domain.games.feudum.forms import Reading, unasked
from domain.games.feudum.standing import holder
from domain.games.feudum.state import advanced
from domain.games.feudum.supplies import score
from domain.games.feudum.vocabulary import FUNCTIONS, GUILDS, Character, Op
from domain.games.feudum.writs import draw_writs
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.words import counted

DEALS: Final[dict[Op, type[Deal]]] = {
    "ship_farm": trades.ShipFarm,
    "buy_goods": trades.BuyGoods,
    "buy_vessel": trades.BuyVessel,
    "buy_own_row": trades.BuyOwnRow,
    "buy_seals": trades.BuySeals,
    "buy_bead": trades.BuyBead,
    "stock_market": flows.StockMarket,
    "stock_workshop": flows.StockWorkshop,
    "invent": flows.Invent,
    "markers_to_seals": sealing.MarkersToSeals,
    "seals_to_beads": sealing.SealsToBeads,
    "bead_to_chicken": sealing.BeadToChicken,
}
_ITEMS: Final = tuple(dict.fromkeys(name for deal in DEALS.values() for name in deal.fields))
_UNUSED: Final = {op: [n for n in _ITEMS if n not in deal.fields] for op, deal in DEALS.items()}
_PAYEES: Final = 3
"""A price is dealt in turn to the master, the journeyman and the charity."""


class UsingGuild(CardForm[Guild]):
    card, rule = "guild", "FEU-15.1"

    def read(self, draft: Guild) -> Reading:
        if draft.guild is None:
            unasked(draft, "function", "feast", "reeve", *_ITEMS)
            return Reading("Use a guild", (draft.but(guild=each) for each in GUILDS), "a guild")
        self.check_unused(draft.guild)
        if draft.function is None:
            unasked(draft, "feast", "reeve", *_ITEMS)
            return Reading(f"Use the {draft.guild} guild", self._functions(draft), "a function")
        function = self.pack.function[draft.guild, draft.function]
        self.check_entitled(function, bool(draft.feast))
        unasked(draft, *_UNUSED[function.op])
        terms = self.deal(function).read(draft)
        self.check_price(terms.price)
        if draft.reeve:
            self._check_reeve(draft, function)
        more = () if draft.reeve else terms.more
        if not (draft.reeve or terms.missing or function.kind == "trade"):
            more = chain(more, [draft.but(reeve=True)])
        return Reading(self._label(draft, function, terms), more, terms.missing)

    def make(self, command: Guild) -> None:
        assert command.guild and command.function
        game, seat = self.game, self.seat
        function = self.pack.function[command.guild, command.function]
        deal = self.deal(function)
        if command.feast:
            self.use("feast")
            game.emit(events.FeastHeld(seat, self.host(function), rule="FEU-15.8", cause=self.card))
        game.emit(events.GuildVisited(seat, function.guild, function.id, rule=function.rule))
        if price := deal.read(command).price:
            self._pay(function, price)
        reached = deal.make(command)
        score(game, seat, self.points(function, reached), "Guild work", "FEU-15.5", self.card)
        if function.splits and (shares := self._split(function)):
            game.emit(events.CharitySplit(function.splits, shares, rule="FEU-15.10"))
        if command.feast:
            score(game, seat, self.pack.ability["feast"].vp, "Feasts", "FEU-15.9", self.card)
        reeves = self._reeve_points(command, function)
        if command.reeve:
            game.emit(events.ReeveAppointed(seat, function.guild, rule="FEU-15.7"))
        score(game, seat, reeves, "Reeves", "FEU-15.7")
        if _earns_writ(function, reached):
            draw_writs(game, seat, self.numbers.writ_draw, "FEU-15.5")

    def check_unused(self, guild: Character) -> None:
        if guild in self.player.guilds_used:
            raise Refused("FEU-13.3", f"You have used the {guild} guild this round.")

    def check_entitled(self, function: Function, feast: bool) -> None:
        if feast:
            self.host(function)
        elif function.kind != "trade" and self._holder(function) != self.seat:
            rank = "master" if function.kind == "push" else "journeyman"
            raise Refused(self.rule, f"Only the {function.guild} {rank} may {function.kind}.")

    def check_price(self, price: int) -> None:
        if price > self.player.shillings:
            due = counted(price, "shilling")
            raise Refused("FEU-15.2", f"That costs {due}, and you must hold the whole price.")

    def deal(self, function: Function) -> Deal:
        return DEALS[function.op](self.game, self.seat, function)

    def points(self, function: Function, reached: int) -> int:
        if not (passed := sum(reached >= each for each in function.thresholds)):
            return 0
        return self.numbers.push_vp[passed - 1] if function.kind == "push" else self.numbers.pull_vp

    def effect(self, function: Function, terms: Terms) -> str:
        """What moves and what scores, whoever does it."""
        text = terms.text + (f", for {counted(terms.price, 'shilling')}" if terms.price else "")
        if terms.missing or function.kind == "trade":
            return text
        low, high = terms.reach
        text += f": {wording.points(self.points(function, low), self.points(function, high))}"
        if _earns_writ(function, high):
            text += " and a writ" if _earns_writ(function, low) else " and perhaps a writ"
        if function.splits and (coins := self.state.charities[function.splits]):
            share = counted(coins - coins // 2, "shilling")
            text += f", and {share} from {wording.CHARITIES[function.splits]}"
        return text

    def host(self, function: Function) -> Seat:
        """The opponent whose function a feast would take over."""
        rule, guild, host = self.ability("feast").rule, function.guild, self._holder(function)
        if not self.player.barrel:
            raise Refused(rule, "A feast takes a sulfur from your wine barrel.")
        if host is None or host == self.seat:
            raise Refused(rule, "A feast takes over the push or the pull of an opponent.")
        theirs = [n.location for n in self.state.players[host].pawns if n and n.character == guild]
        for pawn in self.player.on_map().values():
            site = self.state.sites[pawn.location]
            if pawn.location in theirs or (site.guild, site.ruler) == (guild, host):
                return host
        raise Refused(rule, f"No pawn of yours stands with their {guild} or {guild} feudum.")

    def _holder(self, function: Function) -> Seat | None:
        return holder(self.game, function.guild, function.kind)

    def _functions(self, draft: Guild) -> Iterator[Guild]:
        assert draft.guild
        for kind in FUNCTIONS:
            owner = holder(self.game, draft.guild, kind)
            if kind == "trade" or owner is not None:
                yield draft.but(function=kind, feast=owner not in (None, self.seat))

    def _label(self, draft: Guild, function: Function, terms: Terms) -> str:
        name = self.pack.names[function.id]
        lead = f"Feast for the {name}" if draft.feast else name.capitalize()
        label = f"{lead}: {self.effect(function, terms)}"
        if terms.missing:
            return label
        if draft.feast:
            return f"{label}, plus {self.pack.ability['feast'].vp} VP for the feast"
        if points := self._reeve_points(draft, function):
            return (
                f"{label}, plus {points} VP {'with a new reeve' if draft.reeve else 'for reeves'}"
            )
        return label

    def _check_reeve(self, draft: Guild, function: Function) -> None:
        player, most = self.player, self.numbers.reeves
        if not advanced(self.game):
            raise Refused("FEU-1.2", "Reeves belong to the advanced game.")
        if draft.feast:
            raise Refused("FEU-15.9", "No reeve is placed at a feast.")
        if function.kind == "trade" or not player.discs:
            raise Refused("FEU-15.7", "A reeve takes a free disc, and a push or a pull.")
        if function.guild in player.reeves or len(player.reeves) >= most:
            raise Refused("FEU-15.7", f"You may have one reeve in a guild, and {most} in all.")

    def _reeve_points(self, draft: Guild, function: Function) -> int:
        reeves = self.player.reeves + [function.guild] * bool(draft.reeve)
        scoring = function.guild in reeves and function.kind != "trade" and not draft.feast
        return len(reeves) * self.numbers.reeve_vp * scoring

    def _pay(self, function: Function, price: int) -> None:
        *dues, alms = (len(range(turn, price, _PAYEES)) for turn in range(_PAYEES))
        paid = zip(self.state.ranks[function.guild], dues, strict=False)
        shares = tuple((seat, due) for seat, due in paid if due)
        charity = self.pack.guild[function.guild].charity
        self.game.emit(events.TradePaid(self.seat, price, shares, charity, alms, rule="FEU-15.2"))

    def _split(self, function: Function) -> events.Shares:
        assert function.splits
        coins = self.state.charities[function.splits]
        halves = (
            (self.seat, coins - coins // 2),
            (holder(self.game, function.guild, "pull"), coins // 2),
        )
        return tuple((seat, half) for seat, half in halves if seat is not None and half)


def _earns_writ(function: Function, reached: int) -> bool:
    return function.kind == "pull" and reached >= function.thresholds[0]
