"""The Westeros phase: its cards, the auctions and the wildlings (GOT-4, GOT-7, GOT-8)."""

from collections.abc import Iterable, Iterator, Sequence

from domain.game import leaders
from domain.games.thrones import vocabulary as v
from domain.games.thrones import wording
from domain.games.thrones.commands import Bid, NameHouse, Rank
from domain.games.thrones.ending import won_by_castles
from domain.games.thrones.events import westeros as events
from domain.games.thrones.stages import Answers, Choice, Decision, Scene, Sealing
from domain.games.thrones.state import Realm, Sealed
from domain.games.thrones.steps import (
    AnyStep,
    Bidding,
    Heralded,
    Ranking,
    Resolving,
    Sifting,
    Singling,
)
from domain.messages import Command
from domain.options import Option, Question
from domain.picking import grown
from domain.refusals import Refused
from domain.secrecy import Seat, Secret


def turn_cards(game: Realm) -> None:
    state, constants = game.state, game.pack.constants
    icons = sum(_turn_card(game, deck) for deck in range(len(state.westeros)))
    if icons:
        limit = constants.wildlings_attack_at.value
        strength = min(limit, state.wildlings + icons * constants.wildlings_per_icon.value)
        attack = Resolving(state.holder("throne"), v.WildlingAttack(), "GOT-4.3")
        then = (attack,) if strength == limit else ()
        game.emit(events.WildlingsMoved(strength, rule="GOT-4.3", then=then))


def _turn_card(game: Realm, deck: int) -> bool:
    """Gives whether the card that stays has a wildling icon."""
    while True:
        id = game.state.westeros[deck].pile.next_card(game.chance, f"westeros {deck + 1}")
        game.emit(events.WesterosCardTurned(deck, id, rule="GOT-4.1"))
        card = game.pack.westeros_card[id]
        if not isinstance(card.effect, v.ReshuffleAndRedraw):
            return card.wildling_icon
        game.emit(events.WesterosDeckShuffled(deck, rule=card.rule, cause=id))


def steps_for(
    game: Realm, effect: v.Effect, houses: Sequence[str], rule: str, cause: str | None
) -> list[AnyStep]:
    """What an effect comes to, for these houses."""
    state = game.state
    match effect:
        case v.Nothing():
            return []
        case v.BidForTracks():
            return [Bidding(track, tuple(houses)) for track in v.TRACKS]
        case v.PoolAndDraftObjectives():
            holding = tuple(house for house in houses if state.houses[house].objectives)
            return [Sifting("pool", holding)] if holding else []
        case v.OneOf() if effect.token:
            houses = [state.holder(effect.token)]
        case _ if isinstance(effect, v.TableEffect):
            houses = [state.holder("throne")]
    return [Resolving(house, effect, rule, cause) for house in houses]


class ReadCard(Scene[Heralded]):
    def proceed(self) -> bool:
        if won_by_castles(self.game):
            return True
        card = self.pack.westeros_card[self.state.westeros[self.step.deck].discards[-1]]
        effect = v.Nothing() if isinstance(card.effect, v.ReshuffleAndRedraw) else card.effect
        then = steps_for(self.game, effect, self.state.turn_order, card.rule, card.id)
        self.settle(events.WesterosCardRead(card.id, rule=card.rule), *then)
        return True


class PlaceBids(Sealing[Bidding]):
    @property
    def rule(self) -> str:
        return "GOT-8.2" if self.step.prize == "wildlings" else "GOT-7.2"

    def ask(self, house: str) -> Question:
        if self.step.prize == "wildlings":
            return Question(f"Bid against wildlings of strength {self.step.strength}.", self.rule)
        return Question(f"Bid for {wording.TRACKS[self.step.prize]}.", self.rule)

    def forced(self, house: str) -> Command | None:
        return None if self.state.houses[house].power else Bid(0)

    def options(self, seat: Seat) -> Iterable[Option]:
        power = self.state.houses[self.state.seats[seat]].power
        return [Option(f"Bid {n} power", Bid(n)) for n in range(power + 1)]

    def seal(self, house: str, command: Command) -> None:
        seat, power = self.state.seat_of(house), self.state.houses[house].power
        if not isinstance(command, Bid):
            raise self.not_now(seat)
        if not 0 <= command.power <= power:
            raise Refused(self.rule, f"Bid from 0 to the {power} power that you have.")
        bid = Secret(command.power, (seat,))
        self.game.emit(events.BidSealed(house, bid, rule=self.rule, automatic=self.automatic))

    def reveal(self, sealed: dict[str, Sealed]) -> None:
        step = self.step
        bids = {house: sealed[house].bid for house in self.state.turn_order if house in sealed}
        held = sum(bids.values()) >= step.strength
        then = Singling(held) if step.prize == "wildlings" else Ranking(step.prize)
        self.settle(events.BidsRevealed(bids, rule=self.rule), then)


class BreakTies(Decision[Ranking]):
    def house(self) -> str:
        return self.state.holder("throne")

    def ask(self) -> Question:
        track = wording.TRACKS[self.step.track]
        return Question(f"Order the equal bids for {track}, highest first.", "GOT-7.3")

    def proceed(self) -> bool:
        ranked = self._filled(())
        if self._next(ranked):
            return False
        self.settle(events.TrackAuctioned(self.step.track, ranked, rule="GOT-7.2"))
        return True

    def options(self, seat: Seat) -> Iterable[Option]:
        return self.narrow(seat, Rank())

    def narrow(self, seat: Seat, draft: Command) -> Iterator[Option]:
        if not isinstance(draft, Rank):
            return
        self._check(draft.houses)
        start = self._filled(draft.houses)
        for ranked in [self._filled((*start, house)) for house in self._next(start)] or [start]:
            more = len(ranked) < len(self.state.bids)
            label = "Rank " + ", then ".join(wording.leader(self.game, each) for each in ranked)
            yield grown(label, Rank(ranked), more)

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, Rank):
            raise self.not_now(seat)
        self._check(command.houses)
        if self._next(command.houses):
            raise Refused("GOT-7.3", "Give every house a place.")
        self.settle(events.TrackAuctioned(self.step.track, command.houses, rule="GOT-7.3"))

    def _check(self, ranked: tuple[str, ...]) -> None:
        if any(house not in self._next(ranked[:n]) for n, house in enumerate(ranked)):
            raise Refused("GOT-7.3", "Name each house once, with higher bids in higher places.")

    def _next(self, ranked: tuple[str, ...]) -> tuple[str, ...]:
        return leaders({id: bid for id, bid in self.state.bids.items() if id not in ranked})

    def _filled(self, ranked: tuple[str, ...]) -> tuple[str, ...]:
        while len(following := self._next(ranked)) == 1:
            ranked = (*ranked, *following)
        return ranked


class NameBidder(Choice[Singling]):
    def house(self) -> str:
        return self.state.holder("throne")

    def ask(self) -> Question:
        which = "highest" if self.step.held else "lowest"
        return Question(f"Name the {which} bidder against the wildlings.", "GOT-8.3")

    def answers(self) -> Answers:
        bids = self.state.bids
        mark = max(bids.values()) if self.step.held else min(bids.values())
        tied = (house for house, bid in bids.items() if bid == mark)
        return {NameHouse(house): wording.leader(self.game, house) for house in tied}

    def resolve(self, command: NameHouse) -> None:
        game, state, held, house = self.game, self.state, self.step.held, command.house
        self.settle(events.WildlingsMet(held, house, rule="GOT-8.3"))
        left = 0 if held else max(0, state.wildlings - self.pack.constants.wildlings_drop.value)
        game.emit(events.WildlingsMoved(left, rule="GOT-8.4"))
        card = self.pack.wildling_card[state.wildling_deck.next_card(game.chance, "wildlings")]
        first = card.highest_bidder if held else card.lowest_bidder
        then = steps_for(game, first, [house], card.rule, card.id)
        if not held:
            others = [each for each in state.bids if each != house]
            then += steps_for(game, card.everyone_else, others, card.rule, card.id)
        game.emit(events.WildlingCardShown(card.id, rule="GOT-8.5", then=tuple(then)))
