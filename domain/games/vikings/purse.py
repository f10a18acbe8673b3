"""What a clan can pay with, and in what order (VGW-2)."""

from collections.abc import Iterable
from functools import cached_property

from domain.games.vikings import wording
from domain.games.vikings.components import RESOURCES, Goods, Resource
from domain.games.vikings.events.effects import ResourcesPlayed
from domain.games.vikings.events.trade import CostPaid
from domain.games.vikings.state import Holder, Saga
from domain.picking import left_after
from domain.refusals import Refused
from domain.secrecy import Seat


class Purse:
    """A reading of one clan's means. It does not follow later events."""

    def __init__(self, game: Saga, seat: Seat) -> None:
        self.game, self.seat, self.clan = game, seat, game.state.clans[seat]
        plain = game.pack.plain_yield
        self.cards = tuple([card for card in self.clan.hand if card in plain])
        self.in_cards = self._yield(self.cards)
        self.tokens = self._tokens()
        self.in_tokens = Goods(len(self.tokens["beer"]), len(self.tokens["gold"]))
        self.ready = self.clan.pool + self.in_tokens
        """Without playing a card."""
        self.total = self.ready + self.in_cards

    def cards_help(self, cost: Goods) -> bool:
        """Whether the pool is short of something that a plain resource card gives."""
        pool, cards = self.clan.pool, self.in_cards
        return bool(
            (cards.beer and pool.beer < cost.beer) or (cards.gold and pool.gold < cost.gold)
        )

    def play_all(self) -> None:
        if not self.cards:
            raise Refused("VGW-4.1", "You have no plain resource card in hand.")
        self._play(self.cards)

    def pay(self, cost: Goods, with_cards: bool, named: tuple[Holder, ...]) -> None:
        """The tokens named first, then the pool, then the other tokens in their order."""
        if with_cards and (named or not self.cards_help(cost)):
            why = "name tokens after playing your cards" if named else "no card in hand helps"
            raise Refused("VGW-2.3", f"You cannot pay that with cards: {why}.")
        self.check(cost, self.total if with_cards else self.ready)
        unnamed = self.after_naming(cost, named)
        if with_cards:
            self._play(self._cards_for(cost))
        taken, pool = list(named), Goods()
        for resource in RESOURCES:
            owed = cost[resource] - (self.in_tokens[resource] - len(unnamed[resource]))
            pool += Goods.of(resource, from_pool := min(owed, self.clan.pool[resource]))
            taken += unnamed[resource][: owed - from_pool]
        loose = Goods(*(taken.count(resource) for resource in RESOURCES))
        buildings = tuple(holder for holder in taken if isinstance(holder, int))
        self.game.emit(
            CostPaid(self.seat, pool, loose, buildings, cost - pool - loose, rule="VGW-2.3")
        )

    def check(self, cost: Goods, means: Goods) -> None:
        if not means.covers(cost):
            needs, has = wording.goods(cost), wording.goods(means)
            raise Refused("VGW-2.3", f"That costs {needs}, and you have {has}.")

    def after_naming(self, cost: Goods, named: tuple[Holder, ...]) -> dict[Resource, list[Holder]]:
        """The tokens left once these are set aside for the cost."""
        if not named:
            return self.tokens
        unknown = Refused("VGW-2.2", "You have no token there to pay with.")
        left = left_after(self._every_token, named, lambda _: unknown)
        unnamed = {
            resource: [holder for holder in left if holder in tokens]
            for resource, tokens in self.tokens.items()
        }
        if not cost.covers(self.in_tokens - Goods(*(len(unnamed[each]) for each in RESOURCES))):
            raise Refused("VGW-2.3", "A cost is paid exactly: you named more tokens than that.")
        return unnamed

    @cached_property
    def _every_token(self) -> list[Holder]:
        return [holder for tokens in self.tokens.values() for holder in tokens]

    def _tokens(self) -> dict[Resource, list[Holder]]:
        """One entry a token: loose, on producers (oldest first), in containers (emptiest first)."""
        clan, buildings = self.clan, self.game.pack.building
        tokens: dict[Resource, list[Holder]] = {
            "beer": ["beer"] * clan.loose.beer,
            "gold": ["gold"] * clan.loose.gold,
        }
        stocked = []
        for number, building in enumerate(clan.village):
            if building.tokens:
                ability = buildings[building.kind].ability
                rank = (building.tokens, -number) if ability.type == "store" else (0, number)
                stocked.append((rank, number, ability.resource))
        for _, number, resource in sorted(stocked):
            if resource:
                tokens[resource] += [number] * clan.village[number].tokens
        return tokens

    def _cards_for(self, cost: Goods) -> tuple[str, ...]:
        """Enough cards to spare the tokens, with none that is not needed. Small ones stay."""
        plain, pool = self.game.pack.plain_yield, self.clan.pool
        needed = Goods(*(min(cost[each], pool[each] + self.in_cards[each]) for each in RESOURCES))
        cards = list(self.cards)
        for card in sorted(self.cards, key=lambda card: plain[card].beer + plain[card].gold):
            if (pool + self._yield(cards) - plain[card]).covers(needed):
                cards.remove(card)
        return tuple(cards)

    def _yield(self, cards: Iterable[str]) -> Goods:
        plain, beer, gold = self.game.pack.plain_yield, 0, 0
        for card in cards:
            beer, gold = beer + plain[card].beer, gold + plain[card].gold
        return Goods(beer, gold)

    def _play(self, cards: tuple[str, ...]) -> None:
        self.game.emit(ResourcesPlayed(self.seat, cards, self._yield(cards), rule="VGW-4.1"))
