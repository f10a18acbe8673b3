"""A player's turn (VGW-3.6)."""

from collections.abc import Iterable, Iterator
from itertools import islice

from domain.games.vikings import commands as c
from domain.games.vikings import stacks, wording
from domain.games.vikings.attacks import Raid, attack_options
from domain.games.vikings.components import RESOURCES
from domain.games.vikings.effects import play, play_options
from domain.games.vikings.events.rounds import TurnBegan, TurnEnded
from domain.games.vikings.favours import offer_favour
from domain.games.vikings.missions import claim, claim_options
from domain.games.vikings.monsters import fight, fight_options, narrow_fight
from domain.games.vikings.purse import Purse
from domain.games.vikings.state import Awaiting, Saga, Turn
from domain.games.vikings.storage import may_withhold
from domain.games.vikings.trade import Trade
from domain.messages import Command
from domain.options import Option, Question
from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.steps import Stage
from domain.words import listed

_END_TURN = Option("End turn", c.EndTurn())


class BeginTurn(Stage[Saga, Awaiting]):
    def proceed(self) -> bool:
        self.game.emit(TurnBegan(self.step.seat, rule="VGW-3.6"))
        return True


class TakeTurn(Stage[Saga, Turn]):
    def proceed(self) -> bool:
        """With no hand, what a player can still do is public: a bare end of turn is not asked."""
        seat = self.step.seat
        if offer_favour(self.game, seat):
            return True
        if self.game.state.clans[seat].hand or len(list(islice(self.options(seat), 2))) > 1:
            return False
        self._end(c.EndTurn(), automatic=True)
        return True

    def question(self, seat: Seat) -> Question | None:
        if seat != self.step.seat:
            return None
        round = self.game.state.round
        return Question(
            f"Round {round}: play cards, buy, build, attack, or end your turn.", "VGW-3.6"
        )

    def options(self, seat: Seat) -> Iterator[Option]:
        game, purse = self.game, Purse(self.game, seat)
        yield from claim_options(game, seat)
        if purse.cards:
            gained = wording.goods(purse.in_cards)
            yield Option(f"Play all resource cards for {gained}", c.PlayResources())
        yield from play_options(game, seat)
        if reach := stacks.reach(stacks.attackers(game.pack, purse.clan.hand)):
            yield from attack_options(game, seat, reach)
            yield from fight_options(game, seat, reach)
        yield from Trade(game, seat, purse).options()
        yield _END_TURN
        optional = [each for each in RESOURCES if may_withhold(game.pack, purse.clan, each)]
        for withhold in [(each,) for each in optional] + ([RESOURCES] if optional[1:] else []):
            yield Option(f"End turn without storing {listed(withhold, 'or')}", c.EndTurn(withhold))

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        match draft:
            case c.Attack():
                return Raid(self.game, seat, draft.defender).narrow(draft.cards)
            case c.Fight():
                return narrow_fight(self.game, seat, draft)
            case c.Buy() | c.Upgrade() | c.Exchange():
                return Trade(self.game, seat).narrow(draft)
        return ()

    def handle(self, seat: Seat, command: Command) -> None:
        game = self.game
        match command:
            case c.Play():
                play(game, seat, command.card)
            case c.PlayResources():
                Purse(game, seat).play_all()
            case c.Buy() | c.Upgrade() | c.Exchange():
                Trade(game, seat).make(command)
            case c.Attack():
                Raid(game, seat, command.defender).launch(command.cards)
            case c.Fight():
                fight(game, seat, command)
            case c.Claim():
                claim(game, seat, command.mission)
            case c.EndTurn():
                self._end(command, automatic=False)
            case _:
                raise self.not_now(seat)

    def _end(self, command: c.EndTurn, automatic: bool) -> None:
        game, seat = self.game, self.step.seat
        clan = game.state.clans[seat]
        for resource in command.withhold:
            if command.withhold.count(resource) > 1 or not may_withhold(game.pack, clan, resource):
                raise Refused("VGW-8.3", f"You have no more {resource} that could be stored.")
        withheld = Secret(command.withhold, (seat,))
        game.emit(TurnEnded(seat, withheld, clan.pool, rule="VGW-3.6", automatic=automatic))
