"""The six trades (FEU-16)."""

from collections.abc import Iterable

from domain.games.feudum import wording
from domain.games.feudum.commands import Guild
from domain.games.feudum.deals import Deal, Terms
from domain.games.feudum.events import guilds as events
from domain.games.feudum.events import supplies
from domain.games.feudum.forms import unasked
from domain.games.feudum.state import State, advanced, cubes, several
from domain.games.feudum.vocabulary import GOODS, MONSTERS, Good, Goods
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.words import counted, listed


class ShipFarm(Deal):
    fields = ("location", "food")
    personal = True

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return [(id, state.sites[id].goods) for id in state.ruled(seat, "farm")]

    def read(self, draft: Guild) -> Terms:
        if not (farms := self._farms()):
            raise Refused(self.rule, "You rule no farm that has goods on it.")
        if draft.location is None:
            unasked(draft, "food")
            more = (draft.but(location=id) for id in farms)
            return Terms("send a farm's goods to the barn", more, "a farm")
        if draft.location not in farms:
            raise Refused(self.rule, "That is not a farm of yours with goods on it.")
        goods, food = farms[draft.location], draft.food or 0
        rewards = len(goods) // self.function.count
        if not 0 <= food <= rewards:
            raise Refused(self.rule, f"That shipment earns {counted(rewards, 'reward')}.")
        gains = [counted(rewards - food, "shilling")] * (food < rewards)
        gains += [f"{food} food"] * (food > 0)
        sent = f"{wording.goods(goods)} from {self.pack.names[draft.location]}"
        more = (draft.but(food=n + 1) for n in range(0 if food else rewards))
        return Terms(f"send {sent} to the barn, and gain {listed(gains)}", more)

    def examples(self, blank: Guild) -> Iterable[Guild]:
        farms = self._farms()
        return [blank.but(location=max(farms, key=lambda id: len(farms[id]), default=None))]

    def make(self, command: Guild) -> int:
        assert command.location
        game, seat, rule, wanted = self.game, self.seat, self.rule, command.food or 0
        goods = self._farms()[command.location]
        game.emit(events.FarmShipped(seat, command.location, *self._stow(goods), rule=rule))
        if food := min(wanted, self.state.bag["food"]):
            game.emit(supplies.GoodsGained(seat, several("food", food), rule=rule))
        if shillings := len(goods) // self.function.count - wanted:
            game.emit(supplies.ShillingsGained(seat, shillings, rule=rule))
        return 0

    def _farms(self) -> dict[str, Goods]:
        farms = self.state.ruled(self.seat, "farm")
        return {id: goods for id in farms if (goods := cubes(self.state.sites[id].goods))}

    def _stow(self, goods: Goods) -> tuple[Goods, Goods, Goods, Goods]:
        """What goes to the barn, the market, the workshop and the bag."""
        state = self.state
        room = self.numbers.barn - sum(state.barn.values())
        if len(goods) > room:
            goods = tuple(self.game.chance.sample("shipment", goods, len(goods)))
        spilt = room + sum(state.chickens)
        market: list[Good] = []
        workshop: list[Good] = []
        bag = list(goods[spilt:])
        for good in goods[room:spilt]:
            if state.market[good] + market.count(good) < len(self.pack.good[good].prices):
                market.append(good)
            elif state.workshop[good] + workshop.count(good) < self.numbers.workshop_pile:
                workshop.append(good)
            else:
                bag.append(good)
        return goods[:room], tuple(market), tuple(workshop), tuple(bag)


class BuyGoods(Deal):
    fields = ("goods",)

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.market

    def read(self, draft: Guild) -> Terms:
        shelves, goods, price = dict(self.state.market), draft.goods, 0
        stuck = "The market is empty."
        most, missing = self.can_move(len(goods), sum(shelves.values()), "goods", stuck)
        for good in goods:
            if not shelves[good]:
                raise Refused(self.rule, f"The market has no more {good}.")
            shelves[good] -= 1
            price += self.pack.good[good].prices[shelves[good]]
        more = (draft.but(goods=(*goods, n)) for n in GOODS if shelves[n] and len(goods) < most)
        return Terms(f"buy {wording.goods(goods) if goods else 'goods'}", more, missing, price)

    def make(self, command: Guild) -> int:
        self.game.emit(events.GoodsBought(self.seat, command.goods, rule=self.rule))
        return 0


class BuyVessel(Deal):
    fields = ("vessel",)

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.for_sale

    def read(self, draft: Guild) -> Terms:
        price, for_sale = self.function.price, self.state.for_sale
        if not for_sale:
            raise Refused("FEU-15.4", "No vessel is for sale.")
        if draft.vessel is None:
            more = (draft.but(vessel=each) for each in dict.fromkeys(for_sale))
            return Terms("buy a vessel", more, "a vessel", price)
        if draft.vessel not in for_sale:
            raise Refused(self.rule, f"No {wording.plain(draft.vessel)} is for sale.")
        return Terms(f"buy {wording.one(draft.vessel)}", price=price)

    def make(self, command: Guild) -> int:
        assert command.vessel
        self.game.emit(supplies.VesselGained(self.seat, command.vessel, True, rule=self.rule))
        return 0


class BuyOwnRow(Deal):
    fields = ("monster", "location")
    personal = True

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.rows[seat]

    def read(self, draft: Guild) -> Terms:
        price, row = self.function.price, self.state.rows[self.seat]
        if not row:
            raise Refused(self.rule, "Your knight row is empty.")
        text = f"take the {counted(row, 'marker')} of your row"
        if draft.monster is None:
            unasked(draft, "location")
            return Terms(text, (draft.but(monster=each) for each in MONSTERS), price=price)
        monster, name = self.pack.monster[draft.monster], wording.plain(draft.monster)
        if not advanced(self.game):
            raise Refused("FEU-1.2", "Monsters belong to the advanced game.")
        if row < monster.tame_markers:
            raise Refused("FEU-16.14", f"Taming takes {monster.tame_markers} markers of the row.")
        if monster.id in self.state.beasts:
            raise Refused("FEU-16.14", f"The {name} already has a master.")
        lairs = [id for id in self.state.presence(self.seat) if id in monster.deploy_at]
        text += f", and give up {monster.tame_markers} to tame the {name}"
        if draft.location is None:
            return Terms(text, (draft.but(location=id) for id in lairs), "a location", price)
        if draft.location not in lairs:
            reason = f"The {name} needs a location that suits it, with your pawn or marker."
            raise Refused("FEU-16.14", reason)
        return Terms(f"{text} at {self.pack.names[draft.location]}", price=price)

    def examples(self, blank: Guild) -> Iterable[Guild]:
        return [blank]

    def make(self, command: Guild) -> int:
        game, seat = self.game, self.seat
        game.emit(supplies.MarkersGained(seat, self.state.rows[seat], True, rule=self.rule))
        if (monster := command.monster) and command.location:
            markers = self.pack.monster[monster].tame_markers
            game.emit(
                events.MonsterTamed(seat, monster, command.location, markers, rule="FEU-16.14")
            )
        return 0


class BuySeals(Deal):
    fields = ("spaces",)

    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return list(state.scrolls)

    def read(self, draft: Guild) -> Terms:
        spaces, stuck = draft.spaces, "The scrolls hold no seal."
        most, missing = self.can_move(len(spaces), len(self.state.scrolls), "seals", stuck)
        others = self.check_sealed(spaces)
        more = (draft.but(spaces=(*spaces, id)) for id in others if len(spaces) < most)
        if not spaces:
            return Terms("buy seals", more, missing)
        text = f"buy {counted(len(spaces), 'seal')} from {wording.spaces(self.pack, spaces)}"
        return Terms(text, more, price=self.function.price * len(spaces))

    def make(self, command: Guild) -> int:
        self.game.emit(events.SealsBought(self.seat, command.spaces, rule=self.rule))
        return 0


class BuyBead(Deal):
    @staticmethod
    def basis(state: State, seat: Seat) -> object:
        return state.rosary

    def read(self, draft: Guild) -> Terms:
        return Terms(f"draw {self.bead_text()} from the rosary", price=self.function.price)

    def make(self, command: Guild) -> int:
        self.game.emit(supplies.BeadGained(self.seat, self.draw_bead(), True, rule=self.rule))
        return 0
