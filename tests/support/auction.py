"""A tiny game of sealed bids for one to four seats, to test the table and the checks with.

Each round a prize is turned up. Everyone seals a bid, and may replace it until the last is in.
All pay what they bid, and the highest bid takes the prize.
"""

from typing import ClassVar, Literal

from msgspec import Struct, field

from domain.bots import random_bot
from domain.game import Game, Settings
from domain.messages import Command, Event
from domain.options import Option, Question
from domain.packs import Components, Pack, Record
from domain.piles import Pile
from domain.refusals import Refused, chosen
from domain.secrecy import Secret, may_see
from domain.title import Title, Variant

RULES = frozenset({"AUC-1.1", "AUC-2.1", "AUC-2.2", "AUC-3.1"})
PURSE = 5


class Prize(Record, frozen=True):
    id: str
    points: int


class Prizes(Components, frozen=True):
    prizes: tuple[Prize, ...]


PACK = Pack.of(Prizes(tuple(Prize(f"prize_{n}", n, basis="standin") for n in (1, 2, 3))))


class AuctionSettings(Settings, frozen=True):
    rounds: int = 3
    ties: Literal["share", "nobody"] = "share"
    rich: bool = False


class State(Struct):
    deck: Pile = field(default_factory=Pile)
    prize: str | None = None
    round: int = 0
    coins: list[int] = []
    points: list[int] = []
    bids: dict[int, int] = {}


class View(Struct, frozen=True):
    prize: str | None
    coins: tuple[int, ...]
    bids: dict[int, int | None]


class Bid(Command, frozen=True):
    amount: int | None = None

    previewable: ClassVar[bool] = True


class Opened(Event, frozen=True):
    coins: tuple[int, ...]
    prizes: tuple[str, ...]

    def apply(self, state):
        state.deck, state.coins = Pile.of(self.prizes), list(self.coins)
        state.points = [0] * len(self.coins)

    def describe(self, say):
        return "The auction opens."


class PrizeShown(Event, frozen=True):
    prize: str

    reveals: ClassVar[bool] = True
    parts_turns: ClassVar[bool] = True

    def apply(self, state):
        state.deck.take(self.prize)
        state.prize = self.prize
        state.round += 1

    def describe(self, say):
        return f"{self.prize} is for sale."


class BidSealed(Event, frozen=True):
    seat: int
    amount: Secret[int]

    def apply(self, state):
        state.bids[self.seat] = self.amount.open()

    def describe(self, say):
        amount = self.amount.peek()
        return f"{say.seat(self.seat)} bids {'in secret' if amount is None else amount}."


class Sold(Event, frozen=True):
    bids: tuple[int, ...]
    buyers: tuple[int, ...]
    points: int

    reveals: ClassVar[bool] = True

    def apply(self, state):
        state.coins = [coins - bid for coins, bid in zip(state.coins, self.bids, strict=True)]
        for seat in self.buyers:
            state.points[seat] += self.points
        state.prize, state.bids = None, {}

    def describe(self, say):
        return f"The bids were {self.bids}."


class Auction(Game[Prizes, State]):
    def blank(self):
        return State()

    def set_up(self):
        coins = (PURSE * (1 + self.setup.settings.rich),) * self.setup.seats
        self.emit(Opened(coins, tuple(each.id for each in self.pack.prizes), rule="AUC-1.1"))

    def handle(self, seat, command):
        if not isinstance(command, Bid):
            raise Refused("AUC-2.1", "All that you can do is bid.")
        amount = chosen(command.amount, "an amount")
        if not 0 <= amount <= self.state.coins[seat]:
            raise Refused("AUC-2.2", "Bid between nothing and the coins that you hold.")
        self.emit(BidSealed(seat, Secret(amount, (seat,)), rule="AUC-2.1"))

    def proceed(self):
        state, settings = self.state, self.setup.settings
        if len(state.bids) == self.setup.seats:
            bids = tuple(state.bids[seat] for seat in range(self.setup.seats))
            buyers = tuple(seat for seat, bid in enumerate(bids) if bid == max(bids))
            if len(buyers) > 1 and settings.ties == "nobody":
                buyers = ()
            points = next(each.points for each in self.pack.prizes if each.id == state.prize)
            self.emit(Sold(bids, buyers, points, rule="AUC-3.1"))
        if state.prize is None and state.round < settings.rounds:
            self.emit(PrizeShown(state.deck.next_card(self.chance, "prizes"), rule="AUC-1.1"))

    def question(self, seat):
        if self.state.prize is None:
            return None
        if seat in self.state.bids:
            return Question("You may replace your bid.", "AUC-2.1", required=False)
        return Question(f"Bid in round {self.state.round}.", "AUC-2.1")

    def options(self, seat):
        return [Option("Bid…", Bid(), draft=True)]

    def narrow(self, seat, draft):
        amounts = range(self.state.coins[seat] + 1) if draft == Bid() else ()
        return [Option(f"Bid {amount}", Bid(amount)) for amount in amounts]

    def view(self, viewer):
        state = self.state
        bids = {seat: bid if may_see(viewer, seat) else None for seat, bid in state.bids.items()}
        return View(state.prize, tuple(state.coins), bids)

    def scores(self):
        return [{"Prizes": points} for points in self.state.points]

    def winners(self):
        points = self.state.points
        if self.state.prize is not None:
            return None
        return tuple(seat for seat, each in enumerate(points) if each == max(points))


def broken_invariants(game):
    if min(game.state.coins) < 0:
        yield "somebody is in debt"


def scramble(game, viewer, chance):
    for seat in game.state.bids:
        if not may_see(viewer, seat):
            game.state.bids[seat] = chance.below("scramble", game.state.coins[seat] + 1)


AUCTION = Title(
    pack_faults=lambda pack: (),
    card_texts=lambda pack: {},
    id="auction",
    name="Auction",
    blurb="Sealed bids.",
    publisher="Nobody",
    revision=1,
    variants=(Variant("plain", "Plain", 1, 4), Variant("duel", "Duel", 2, 2)),
    game=Auction,
    components=Prizes,
    settings=AuctionSettings,
    state=State,
    view=View,
    commands=(Bid,),
    events=(Opened, PrizeShown, BidSealed, Sold),
    standard_bot=random_bot,
    broken_invariants=broken_invariants,
    scramble=scramble,
    card_ids=lambda pack: [prize.id for prize in pack.prizes],
    cards_used=lambda event: [event.prize] if isinstance(event, PrizeShown) else [],
)
