"""The set-up, and how one round gives way to the next (VGW-1, VGW-3, VGW-9)."""

from collections.abc import Iterable

from domain.games.vikings import decks, wording
from domain.games.vikings.commands import Keep
from domain.games.vikings.components import Goods
from domain.games.vikings.ending import end_game
from domain.games.vikings.events import rounds as events
from domain.games.vikings.events.decks import BonusShown, PathCardExpired
from domain.games.vikings.favours import offer_favour
from domain.games.vikings.state import Closing, Keeping, Saga
from domain.games.vikings.village import power, working
from domain.messages import Command
from domain.options import Option, Question
from domain.packs import copies
from domain.picking import pick_options
from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.steps import Stage
from domain.words import counted


def set_up(game: Saga) -> None:
    pack, state, seats = game.pack, game.state, game.setup.seats

    def pile(name: str) -> list[tuple[str, int]]:
        cards = (card for card in pack.cards if card.pile == name and card.min_players <= seats)
        return [(card.id, card.count) for card in cards]

    favours = copies(pile("favour"))
    game.emit(
        events.BoardLaid(
            seats,
            starter=copies(pile("starter")),
            market=dict(pile("market")) | {each.id: each.count for each in pack.buildings},
            path=copies(pile("path")),
            favours=favours,
            favours_used=min(len(favours), seats * pack.constants.favours_per_player.value),
            easy_missions=copies((each.id, each.count) for each in pack.missions if each.vp == 1),
            hard_missions=copies((each.id, each.count) for each in pack.missions if each.vp > 1),
            bonuses=tuple(pack.bonus),
            rule="VGW-1.5",
        )
    )
    decks.fill_row(game, "VGW-1.2")
    decks.show_favours(game, "VGW-1.3")
    for _ in range(pack.constants.bonuses_in_play.value):
        game.emit(BonusShown(state.bonuses.next_card(game.chance, "bonuses"), rule="VGW-1.4"))
    decks.deal_missions(game, range(seats), "VGW-1.6")
    begin_round(game, game.chance.below("first player", seats), "VGW-1.7")


def begin_round(game: Saga, first: Seat, rule: str) -> None:
    pack, state = game.pack, game.state
    order = tuple(state.order_from(first))
    game.emit(events.RoundBegan(state.round + 1, order, rule=rule))
    if state.round >= pack.constants.last_round.value:
        game.emit(events.LastRoundCalled(rule="VGW-10.2"))
    for seat in order:
        _produce(game, seat)
    for seat in order:
        extra = power(pack, state.clans[seat], "extra_draw")
        decks.draw(game, seat, pack.constants.hand_size.value + extra, "VGW-3.3")
    decks.deal_missions(game, order, "VGW-3.5")


def _produce(game: Saga, seat: Seat) -> None:
    tokens, total = [], Goods()
    for number, building, ability in working(game.pack, game.state.clans[seat], "produce"):
        if not building.tokens and ability.resource:
            tokens.append((number, ability.amount))
            total += Goods.of(ability.resource, ability.amount)
    if tokens:
        game.emit(events.TokensProduced(seat, tuple(tokens), total, rule="VGW-3.2"))


def end_round(game: Saga) -> None:
    state = game.state
    for seat in state.order_from(state.first):
        rest = tuple(decks.hand_after(game, seat, state.clans[seat].kept or ()))
        game.emit(events.HandDiscarded(seat, rest, rule="VGW-9.2"))
    game.emit(events.VillagesMended(rule="VGW-9.3"))
    if state.row:
        game.emit(PathCardExpired(state.row[0], rule="VGW-9.3"))
    decks.fill_row(game)
    begin_round(game, state.order_from(state.first)[1], "VGW-3.1")


class CloseRound(Stage[Saga, Closing]):
    def proceed(self) -> bool:
        game, state = self.game, self.game.state
        if offer_favour(game, state.first):
            return True
        limits = tuple(min(power(game.pack, each, "keep"), len(each.hand)) for each in state.clans)
        if state.last_round:
            end_game(game)
        elif any(limits):
            game.emit(events.KeepingOffered(limits, rule="VGW-9.1"))
        else:
            end_round(game)
        return True


class KeepCards(Stage[Saga, Keeping]):
    """All choose at once and in secret, and may choose again until the last one has."""

    def proceed(self) -> bool:
        clans = zip(self.step.limits, self.game.state.clans, strict=True)
        if any(limit and clan.kept is None for limit, clan in clans):
            return False
        end_round(self.game)
        return True

    def question(self, seat: Seat) -> Question | None:
        if not (limit := self.step.limits[seat]):
            return None
        if self.game.state.clans[seat].kept is not None:
            return Question("You may still change what you keep.", "VGW-9.1", required=False)
        return Question(f"Keep up to {counted(limit, 'card')} for the next round.", "VGW-9.1")

    def options(self, seat: Seat) -> Iterable[Option]:
        return self.narrow(seat, Keep())

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        if not isinstance(draft, Keep):
            return ()
        return pick_options(
            draft.cards,
            decks.hand_after(self.game, seat, draft.cards),
            range(self.step.limits[seat] + 1),
            Keep,
            lambda cards: f"Keep {wording.cards(self.game.pack, cards)}",
        )

    def handle(self, seat: Seat, command: Command) -> None:
        if not isinstance(command, Keep):
            raise self.not_now(seat)
        if len(command.cards) > (limit := self.step.limits[seat]):
            raise Refused("VGW-9.1", f"You may keep {counted(limit, 'card')}.")
        decks.hand_after(self.game, seat, command.cards)
        self.game.emit(events.CardsKept(seat, Secret(command.cards, (seat,)), rule="VGW-9.1"))
