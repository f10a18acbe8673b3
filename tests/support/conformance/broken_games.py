"""The auction, broken in one way at a time, with the check that must catch each fault."""

import pytest
from msgspec import structs

from domain.chance import Chance
from domain.messages import Event
from domain.options import Option, Question
from domain.refusals import Refused
from domain.secrecy import ALL, Secret
from tests.support.auction import Auction, Bid, Sold
from tests.support.conformance import history, moves, previews, secrecy

FAULTS = []


def caught_by(check, words):
    def register(game):
        FAULTS.append(pytest.param(game, check, words, id=game.__name__))
        return game

    return register


class Noted(Event, frozen=True):
    note: int = 0

    def apply(self, state):
        pass

    def describe(self, say):
        return "Noted."


class Blurted(Noted, frozen=True):
    secret: Secret[int] = Secret(0)

    def describe(self, say):
        return f"It is {self.secret.open()}."


class Garbled(Blurted, frozen=True):
    def describe(self, say):
        return f"It is {self.secret.peek()}."


class Rigged(Auction):
    def sealed(self, but=None):
        return sum(bid for seat, bid in self.state.bids.items() if seat != but)


@caught_by(history.check_games_end, "nobody is asked")
class NamesNoWinner(Auction):
    def winners(self):
        return None


@caught_by(history.check_games_end, "still going")
class NeverSells(Auction):
    def proceed(self):
        if self.state.prize is None:
            super().proceed()

    def question(self, seat):
        return Question("Bid again.", "AUC-2.1")


@caught_by(history.check_invariants, "in debt")
class Overcharges(Auction):
    def emit(self, event):
        last = isinstance(event, Sold) and self.state.round == 3
        super().emit(structs.replace(event, bids=(9,) * 3) if last else event)


@caught_by(history.check_folding, "do not give the live state")
class ChangesStateWithNoEvent(Auction):
    def handle(self, seat, command):
        super().handle(seat, command)
        self.state.points[seat] += 1


@caught_by(history.check_snapshots, "decides the next move differently")
class KeepsStateOfItsOwn(Auction):
    moves = 0

    def handle(self, seat, command):
        super().handle(seat, command)
        self.moves += 1
        self.emit(Noted(self.moves, rule="AUC-2.1"))


class OffersMoreOnceBid(Auction):
    """Self-play never sees this offer, since the game does not wait for that seat."""

    def options(self, seat):
        return self.offer if seat in self.state.bids else super().options(seat)


@caught_by(moves.check_options_are_accepted, "is offered to seat")
class OffersTooHighABid(OffersMoreOnceBid):
    offer = (Option("Bid 99", Bid(99)),)


@caught_by(moves.check_options_are_accepted, "dead end")
class OffersADeadEnd(OffersMoreOnceBid):
    offer = (Option("Bid…", Bid(1), draft=True),)


@caught_by(moves.check_options_are_accepted, "has no option")
class OffersNothing(OffersMoreOnceBid):
    offer = ()


@caught_by(moves.check_options_are_accepted, "changes the state")
class ChargesForLooking(Auction):
    def narrow(self, seat, draft):
        self.state.points[seat] -= 1
        return super().narrow(seat, draft)


@caught_by(moves.check_options_are_accepted, "never completes")
class NarrowsInCircles(Auction):
    def narrow(self, seat, draft):
        return self.options(seat) if seat in self.state.bids else super().narrow(seat, draft)


@caught_by(moves.check_other_commands_are_refused, "no option leads to it")
class AcceptsNegativeBids(Auction):
    def handle(self, seat, command):
        super().handle(seat, Bid(0) if command == Bid(-1) else command)


@caught_by(moves.check_other_commands_are_refused, "no option leads to it")
class AcceptsMovesOutOfTurn(Auction):
    def question(self, seat):
        return None if seat in self.state.bids else super().question(seat)


@caught_by(moves.check_other_commands_are_refused, "unknown rule")
class RefusesUnderNoRule(Auction):
    def handle(self, seat, command):
        if command.amount is None:
            raise Refused("AUC-9.9", "No.")
        super().handle(seat, command)


@caught_by(moves.check_other_commands_are_refused, "changes the state")
class FinesARefusedBid(Auction):
    def handle(self, seat, command):
        if command.amount is None:
            self.state.points[seat] -= 1
        super().handle(seat, command)


@caught_by(moves.check_other_commands_are_refused, "is offered to seat")
class NarrowsAnyDraft(Auction):
    def narrow(self, seat, draft):
        return super().narrow(seat, draft) or [Option("Bid", draft)]


@caught_by(secrecy.check_scrambling_shows_nothing, "view depends on a secret")
class ShowsEveryBid(Auction):
    def view(self, viewer):
        return super().view(ALL)


@caught_by(secrecy.check_scrambling_shows_nothing, "scores depends on a secret")
class ScoresSealedBids(Rigged):
    def scores(self):
        return [{"Sealed": self.sealed()}] * 3


@caught_by(secrecy.check_scrambling_shows_nothing, "options depends on a secret")
class HintsInADraft(Rigged):
    def narrow(self, seat, draft):
        label = f"Beat {self.sealed(but=seat)}"
        return [Option(label, option.command) for option in super().narrow(seat, draft)]


@caught_by(secrecy.check_scrambling_shows_nothing, "the answer to .* depends on a secret")
class HintsInARefusal(Rigged):
    def handle(self, seat, command):
        if command.amount is None:
            raise Refused("AUC-2.2", f"Try {self.sealed(but=seat) + 1}.")
        super().handle(seat, command)


@caught_by(secrecy.check_moves_reveal_only_what_they_admit, "not marked `reveals`")
class RevealsUnmarked(Rigged):
    def handle(self, seat, command):
        self.emit(Noted(self.sealed(but=seat), rule="AUC-2.1"))
        super().handle(seat, command)


@caught_by(secrecy.check_moves_reveal_only_what_they_admit, "kind of event depends")
class CitesARuleBySecret(Rigged):
    def handle(self, seat, command):
        self.emit(Noted(rule="AUC-2.1" if self.sealed(but=seat) % 2 else "AUC-2.2"))
        super().handle(seat, command)


@caught_by(secrecy.check_moves_reveal_only_what_they_admit, "extra event")
class AddsAnEventBySecret(Rigged):
    def handle(self, seat, command):
        super().handle(seat, command)
        if len(self.state.bids) < 3 and self.sealed(but=seat) % 2:
            self.emit(Noted(rule="AUC-2.1"))


@caught_by(secrecy.check_moves_reveal_only_what_they_admit, "who is asked depends")
class AsksAgainBySecret(Auction):
    def question(self, seat):
        bids = self.state.bids
        if seat in bids and bids[seat] < max(bids.values()):
            return Question("You have been outbid.", "AUC-2.1", required=False)
        return super().question(seat)


@caught_by(previews.check_previews, "depends on what seat")
class PreviewsSealedBids(ScoresSealedBids):
    pass


@caught_by(previews.check_previews, "does not do as previewed")
class ScoresByItsKindOfChance(Auction):
    def scores(self):
        real = type(getattr(self, "chance", None)) is Chance
        return [{"Prizes": points + real} for points in self.state.points]


@caught_by(secrecy.check_events_are_described, "cannot be described")
class OpensASecretInTheLog(Auction):
    event = Blurted(rule="AUC-1.1")

    def set_up(self):
        super().set_up()
        self.emit(self.event)


@caught_by(secrecy.check_events_are_described, "is described to")
class PrintsARedactedValue(OpensASecretInTheLog):
    event = Garbled(rule="AUC-1.1")
