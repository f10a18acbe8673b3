"""Buying, building, upgrading and exchanging (VGW-5)."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from domain.games.vikings import wording
from domain.games.vikings.commands import Buy, Exchange, Upgrade
from domain.games.vikings.components import RESOURCES, Goods, HallLevel, Resource, VikingsPack
from domain.games.vikings.decks import fill_row
from domain.games.vikings.events import trade
from domain.games.vikings.glory import score
from domain.games.vikings.purse import Purse
from domain.games.vikings.state import Holder, Saga
from domain.games.vikings.village import hall_of
from domain.options import Option
from domain.packs import named
from domain.refusals import Refused, chosen, passes
from domain.routines import once_a_pack
from domain.secrecy import Seat
from domain.words import quoted, tallied

Purchase = Buy | Upgrade | Exchange

_OTHER: Final[dict[Resource, Resource]] = {"beer": "gold", "gold": "beer"}


class Offer(Struct, frozen=True):
    """A purchase that the rules allow, whether or not it can be paid for."""

    label: str
    cost: Goods


_buy = lru_cache(maxsize=1024)(Buy)


@once_a_pack
def _within_means(pack: VikingsPack) -> Callable[[Goods], set[str]]:
    """Given so much to spend, the cards and buildings whose price it covers."""
    prices = pack.prices.items()
    return lru_cache(maxsize=1024)(lambda means: {id for id, cost in prices if means.covers(cost)})


class Trade:
    def __init__(self, game: Saga, seat: Seat, purse: Purse | None = None) -> None:
        self.game, self.seat, self.clan = game, seat, game.state.clans[seat]
        self.purse = purse or Purse(game, seat)

    def options(self) -> Iterator[Option]:
        """One tap for each purchase, and drafts for the rare player who names the tokens."""
        purse, by_hand = self.purse, dict[Purchase, str]()
        for command, offer in self._affordable(purse.total):
            label = f"{offer.label} for {wording.goods(offer.cost)}"
            with_cards = purse.cards_help(offer.cost)
            yield Option(label, replace(command, with_cards=True) if with_cards else command)
            if self._has_other_ways(offer.cost):
                by_hand |= {Buy(): "Buy"} if isinstance(command, Buy) else {command: offer.label}
        for draft, label in by_hand.items():
            yield Option(f"{label}, choosing the tokens…", draft, draft=True)

    def narrow(self, draft: Purchase) -> Iterator[Option]:
        if draft.with_cards:
            return
        if draft == Buy():
            for command, offer in self._affordable(self.purse.ready):
                if isinstance(command, Buy) and self._has_other_ways(offer.cost):
                    yield Option(f"{offer.label}…", command, draft=True)
            return
        offer = self._offer(draft)
        label, cost = offer.label, offer.cost
        self.purse.check(cost, self.purse.ready)
        unnamed = self.purse.after_naming(cost, draft.tokens)
        using = f" using {tallied(map(self._token, draft.tokens))}" if draft.tokens else ""
        yield Option(label + (using or " without playing a card"), draft)
        for holder in dict.fromkeys(holder for each in unnamed.values() for holder in each):
            tokens = (*draft.tokens, holder)
            if passes(self.purse.after_naming, cost, tokens):
                yield Option(f"Use {self._token(holder)}…", replace(draft, tokens=tokens), True)

    def make(self, command: Purchase) -> None:
        game, seat, cost = self.game, self.seat, self._offer(command).cost
        self.purse.pay(cost, command.with_cards, command.tokens)
        if isinstance(command, Exchange):
            gained = Goods.of(command.gain, 1)
            game.emit(trade.ResourcesExchanged(seat, cost, gained, rule="VGW-5.6"))
        elif isinstance(command, Upgrade):
            game.emit(trade.HallUpgraded(seat, self.clan.hall_level + 1, cost, rule="VGW-5.5"))
            score(game, seat, hall_of(game.pack, self.clan).vp, "Town Hall", "VGW-5.5")
        elif (id := self._item(command)) in game.pack.building:
            game.emit(trade.BuildingBegun(seat, id, cost, rule="VGW-5.3"))
        else:
            position = command.item if isinstance(command.item, int) else None
            defence = game.pack.card[id].kind == "defence"
            game.emit(trade.CardBought(seat, id, cost, position, defence, rule="VGW-5.1"))
            fill_row(game)

    def _affordable(self, means: Goods) -> Iterator[tuple[Purchase, Offer]]:
        """Prices are compared first, since that rules out the most for the least work."""
        pack, state = self.game.pack, self.game.state
        within = _within_means(pack)(means)
        commands: list[Purchase] = [_buy(id) for id in state.market if id in within]
        commands += [_buy(n) for n, id in enumerate(state.row, 1) if id in within]
        if (hall := self._next_hall()) and means.covers(hall.cost or Goods()):
            commands.append(Upgrade())
        rate = pack.constants.exchange_rate.value
        commands += [Exchange(gain) for gain in RESOURCES if means[_OTHER[gain]] >= rate]
        for command in commands:
            try:
                offer = self._offer(command)
            except Refused:
                continue
            yield command, offer

    def _has_other_ways(self, cost: Goods) -> bool:
        tokens = self.purse.in_tokens
        has_token = (cost.beer and tokens.beer) or (cost.gold and tokens.gold)
        return bool(has_token) and self.purse.ready.covers(cost)

    def _offer(self, command: Purchase) -> Offer:
        pack = self.game.pack
        if isinstance(command, Exchange):
            cost = Goods.of(_OTHER[command.gain], pack.constants.exchange_rate.value)
            return Offer(f"Get 1 {command.gain}", cost)
        if isinstance(command, Upgrade):
            return self._upgrade()
        if (id := self._item(command)) in pack.building:
            self._check_room(id)
            return Offer(f"Build {pack.names[id]}", pack.prices[id])
        where = f" (path {command.item})" if isinstance(command.item, int) else ""
        return Offer(f"Buy {pack.names[id]}{where}", pack.prices[id])

    def _item(self, command: Buy) -> str:
        pack, state, item = self.game.pack, self.game.state, chosen(command.item, "what to buy")
        if isinstance(item, str):
            if not state.market.get(item):
                raise Refused("VGW-5.1", f"The market has no {named(pack, item)}.")
            return item
        if not 1 <= item <= len(state.row):
            raise Refused("VGW-5.1", f"Odin's Path has no position {quoted(item)}.")
        if (card := state.row[item - 1]) not in pack.prices:
            raise Refused("VGW-5.1", f"{pack.names[card]} cannot be bought, only beaten.")
        return card

    def _check_room(self, kind: str) -> None:
        hall = hall_of(self.game.pack, self.clan)
        kinds = [each.kind for each in self.clan.village[1:]]
        if kinds.count(kind) >= hall.max_copies:
            raise Refused("VGW-5.4", f"Your Town Hall allows {hall.max_copies} of each building.")
        if kind not in kinds and len(set(kinds)) >= hall.max_types:
            raise Refused("VGW-5.4", f"Your Town Hall allows {hall.max_types} types of building.")

    def _upgrade(self) -> Offer:
        if self.clan.deeds.upgrades:
            raise Refused("VGW-5.5", "The Town Hall can be upgraded once a round.")
        if (hall := self._next_hall()) is None:
            raise Refused("VGW-5.5", "Your Town Hall is at its highest level.")
        return Offer(f"Raise the Town Hall to level {hall.level}", hall.cost or Goods())

    def _next_hall(self) -> HallLevel | None:
        levels, level = self.game.pack.town_hall, self.clan.hall_level
        return levels[level] if level < len(levels) else None

    def _token(self, holder: Holder) -> str:
        if isinstance(holder, str):
            return f"loose {holder}"
        return f"a token from {wording.building(self.game.pack, self.clan, holder)}"
