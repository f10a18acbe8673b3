"""The set-up (FEU-2), and the stocking that dawns repeat (FEU-18.6, FEU-18.7)."""

from domain.games.feudum import wording
from domain.games.feudum.commands import PlacePawn, TakeGoods
from domain.games.feudum.events import setup as events
from domain.games.feudum.events.rounds import RoundBegan
from domain.games.feudum.forms import Asking, Form, Reading, distinct, forms_of, unasked
from domain.games.feudum.standing import reseat
from domain.games.feudum.state import Realm, Stock, advanced
from domain.games.feudum.steps import Provisioning, Settling
from domain.games.feudum.supplies import draw_discs, draw_goods
from domain.games.feudum.vocabulary import GOODS, GUILDS, Compass, Good, Goods, Kind
from domain.options import Question
from domain.packs import named
from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.words import counted


def set_up(game: Realm) -> None:
    pack, numbers, seats = game.pack, game.pack.numbers, game.setup.seats
    game.emit(
        events.BoardLaid(
            sites=_deal_sites(game),
            regions=tuple(each.id for each in pack.regions),
            tiles=tuple(each.landscapes for each in pack.tiles),
            goods={good: pack.good[good].count for good in GOODS},
            discs=tuple(each.value for each in pack.beads for _ in range(each.count)),
            vessels=tuple(each.id for each in pack.vessels for _ in range(each.count)),
            markers=(numbers.markers,) * max(seats, numbers.knight_rows),
            targets=numbers.targets,
            writs=writs_in_play(game),
            rule="FEU-2.2",
        )
    )
    game.emit(
        events.PlayersEquipped(
            seats,
            numbers.pawns,
            numbers.start_markers,
            numbers.start_shillings,
            numbers.discs,
            numbers.start_food,
            rule="FEU-2.1",
        )
    )
    stock_guilds(game, "FEU-2.4")
    scatter_goods(game, pack.epochs[0].compass, "FEU-2.6")
    game.emit(events.StartPlayerDrawn(game.chance.below("start player", seats), rule="FEU-2.6"))


def writs_in_play(game: Realm) -> tuple[str, ...]:
    charters = (each.id for each in game.pack.charters if advanced(game) or not each.advanced_only)
    return (*game.pack.mandate, *charters)


def _deal_sites(game: Realm) -> dict[str, Kind]:
    discs: dict[bool, list[Kind]] = {True: [], False: []}
    for each in game.pack.discs:
        discs[True] += [each.kind] * each.on_start
        discs[False] += [each.kind] * each.elsewhere
    return {
        each.id: discs[each.start].pop(game.chance.below("locations", len(discs[each.start])))
        for each in game.pack.locations
    }


def stock_guilds(game: Realm, rule: str) -> None:
    pack, state, numbers = game.pack, game.state, game.pack.numbers
    bag = dict(state.bag)

    def top_up(stock: Stock, levels: dict[Good, int]) -> Goods:
        added: list[Good] = []
        for good, level in levels.items():
            amount = max(0, min(level - stock[good], bag[good]))
            bag[good] -= amount
            added += [good] * amount
        return tuple(added)

    market = top_up(state.market, {each.id: each.market_start for each in pack.goods})
    workshop = top_up(state.workshop, {each.id: each.workshop_start for each in pack.goods})
    vessels = min(numbers.start_vessels - len(state.for_sale), len(state.spare_vessels))
    rows = zip(state.rows, state.spare_markers, strict=True)
    spaces = [each.id for each in pack.scrolls if each.start and each.id not in state.scrolls]
    strung = len(spaces) + max(0, numbers.rosary_start - len(state.rosary))
    discs = draw_discs(game, strung + max(0, numbers.chickens_start - len(state.chickens)))
    game.emit(
        events.GuildsStocked(
            market,
            workshop,
            vessels=tuple(game.chance.sample("vessels", state.spare_vessels, vessels)),
            rows=tuple(max(0, min(numbers.row_start - row, spare)) for row, spare in rows),
            seals=Secret(dict(zip(spaces, discs, strict=False))),
            rosary=tuple(discs[len(spaces) : strung]),
            chickens=tuple(discs[strung:]),
            barn=draw_goods(game, numbers.barn - sum(state.barn.values()), bag),
            rule=rule,
        )
    )


def scatter_goods(game: Realm, compass: Compass | None, rule: str) -> None:
    locations = [each.id for each in game.pack.locations if compass in each.compass]
    if goods := draw_goods(game, len(locations)):
        game.emit(events.GoodsScattered(dict(zip(locations, goods, strict=False)), rule=rule))


class TakingGoods(Form[TakeGoods]):
    rule = "FEU-2.7"

    def read(self, draft: TakeGoods) -> Reading:
        there = [good for good in GOODS if self.state.bag[good]]
        count = min(self.numbers.start_goods, len(there))
        distinct(draft.goods, self.rule, "goods")
        wrong = Refused(self.rule, f"Take {counted(count, 'different good')} from the bag.")
        if len(draft.goods) > count or any(good not in there for good in draft.goods):
            raise wrong
        label = f"Take {wording.goods(draft.goods) if draft.goods else 'goods'}"
        if len(draft.goods) == count:
            return Reading(label)
        more = (draft.but(goods=(*draft.goods, good)) for good in there)
        return Reading(label, more, wrong, sure=True)

    def make(self, command: TakeGoods) -> None:
        self.game.emit(events.ProvisionsTaken(self.seat, command.goods, rule=self.rule))


class PlacingPawn(Form[PlacePawn]):
    rule = "FEU-2.8"

    def read(self, draft: PlacePawn) -> Reading:
        if draft.character is None:
            unasked(draft, "location")
            more = (draft.but(character=each) for each in GUILDS)
            return Reading("Place a pawn", more, "a character")
        label = f"Place {wording.one(draft.character)}"
        if draft.location is None:
            return Reading(label, (draft.but(location=id) for id in self.pack.starts), "a location")
        name = named(self.pack, draft.location)
        if draft.location not in self.pack.starts:
            raise Refused(self.rule, f"{name} is not a start location.")
        return Reading(f"{label} at {name}")

    def make(self, command: PlacePawn) -> None:
        assert command.character and command.location
        game = self.game
        game.emit(events.PawnPlaced(self.seat, command.character, command.location, rule=self.rule))
        reseat(game, self.seat)
        if not self.state.steps:
            game.emit(RoundBegan(1, self.state.first, rule="FEU-3.1"))


class Provision(Asking[Provisioning]):
    forms = forms_of(TakingGoods)
    unfolded = True

    def question(self, seat: Seat) -> Question | None:
        goods = counted(self.game.pack.numbers.start_goods, "different good")
        return Question(f"Take {goods}.", "FEU-2.7") if seat == self.step.seat else None


class Settle(Asking[Settling]):
    forms = forms_of(PlacingPawn)
    unfolded = True

    def question(self, seat: Seat) -> Question | None:
        text = "Place your first pawn on a start location. It joins the guild of its character."
        return Question(text, "FEU-2.8") if seat == self.step.seat else None
