"""Playing cards in turn (FEU-3.5, FEU-3.6)."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from domain.games.feudum import commands as c
from domain.games.feudum.cards import CardForm, check_held
from domain.games.feudum.combat import Attacking, StandingGuard
from domain.games.feudum.drafts import Action, Draft
from domain.games.feudum.events.rounds import CardPlayed, SecondCardOffered, TurnBegan
from domain.games.feudum.forms import Asking, Form, Reading, forms_of
from domain.games.feudum.guilds import UsingGuild
from domain.games.feudum.harvest import Harvesting, Taxing
from domain.games.feudum.improving import Improving, Tending
from domain.games.feudum.influence import Influencing
from domain.games.feudum.migration import Migrating, Withdrawing
from domain.games.feudum.moving import Moving
from domain.games.feudum.nourishing import begin_nourishing
from domain.games.feudum.standing import reseat
from domain.games.feudum.starving import StarvingPeople
from domain.games.feudum.state import Realm
from domain.games.feudum.steps import Resolving, Turn
from domain.games.feudum.vocabulary import CARDS, CardId
from domain.games.feudum.writs import Exploring
from domain.options import Question
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.steps import top
from domain.words import counted

ACTIONS: Final[dict[type[Action], type[CardForm[Any]]]] = {
    c.Migrate: Migrating,
    c.Withdraw: Withdrawing,
    c.Move: Moving,
    c.Influence: Influencing,
    c.Improve: Improving,
    c.Tend: Tending,
    c.Explore: Exploring,
    c.Harvest: Harvesting,
    c.Tax: Taxing,
    c.Attack: Attacking,
    c.Starve: StarvingPeople,
    c.Defend: StandingGuard,
    c.Guild: UsingGuild,
}
_USES: Final = {card: [kind() for kind in ACTIONS if ACTIONS[kind].card == card] for card in CARDS}
_REPEATS: Final = {card: [each.but(repeat=True) for each in _USES[card]] for card in CARDS}


def uses(card: CardId, played: list[CardId]) -> Sequence[Action]:
    """The drafts that a card's actions begin with."""
    return [use for each in played for use in _REPEATS[each]] if card == "repeat" else _USES[card]


def next_turn(game: Realm, start: Seat) -> None:
    state = game.state
    seat = next((seat for seat in state.order_from(start) if state.players[seat].hand), None)
    if seat is None:
        begin_nourishing(game)
    else:
        game.emit(TurnBegan(seat, rule="FEU-3.5"))


class Forfeiting(Form[c.Forfeit]):
    rule = "FEU-3.5"

    def read(self, draft: c.Forfeit) -> Reading:
        if draft.card is None:
            more = (draft.but(card=card) for card in self.player.hand)
            return Reading("Play a card to no effect", more, "a card", sure=True)
        check_held(self.game, self.player, draft.card)
        return Reading(f"Play {self.pack.names[draft.card]} to no effect")

    def make(self, command: c.Forfeit) -> None:
        assert command.card
        self.game.emit(CardPlayed(self.seat, command.card, None, rule=self.rule))


class EndingTurn(Form[c.Pass]):
    rule = "FEU-3.5"

    def read(self, draft: c.Pass) -> Reading:
        if not top(self.state, Turn).second:
            raise Refused(self.rule, "You must play a card, even if it does nothing.")
        return Reading("End the turn, and keep the sulfur for later")

    def make(self, command: c.Pass) -> None:
        next_turn(self.game, self.seat + 1)


class TakeTurn(Asking[Turn]):
    forms = forms_of(*ACTIONS.values(), Forfeiting, EndingTurn)

    def question(self, seat: Seat) -> Question | None:
        if seat != self.step.seat:
            return None
        if self.step.second:
            return Question("Use your sulfur to play a second card, or end your turn.", "FEU-3.6")
        left = counted(len(self.game.state.players[seat].hand), "card")
        return Question(f"Play a card. You have {left} left.", "FEU-3.5")

    def openings(self, seat: Seat) -> Iterator[Draft]:
        player = self.game.state.players[seat]
        for card in player.hand:
            yield from uses(card, player.played)
        yield c.Forfeit()
        if self.step.second:
            yield c.Pass()


class FinishCard(Asking[Resolving]):
    def proceed(self) -> bool:
        """A second card is not offered to a player whose turn comes next anyway."""
        game, seat = self.game, self.step.seat
        reseat(game, seat)
        player, players = game.state.players[seat], game.state.players
        if player.pouch == "sulfur" and player.hand and sum(bool(n.hand) for n in players) > 1:
            game.emit(SecondCardOffered(seat, rule="FEU-3.6"))
        else:
            next_turn(game, seat + 1)
        return True
