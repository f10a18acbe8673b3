"""Playing a card, and resolving effects one by one (VGW-4)."""

from collections.abc import Iterable, Iterator
from typing import Final

from msgspec.structs import replace

from domain.games.vikings import commands, wording
from domain.games.vikings import components as c
from domain.games.vikings.components import RESOURCES, Effect, Goods
from domain.games.vikings.decks import draw, hand_after
from domain.games.vikings.events import effects as events
from domain.games.vikings.glory import score
from domain.games.vikings.state import Category, Choosing, Saga
from domain.games.vikings.texts import effect_text
from domain.games.vikings.village import built, holders
from domain.messages import Command, Event
from domain.options import Option, Question
from domain.picking import left_after, pick_options
from domain.refusals import Refused
from domain.secrecy import Seat, Secret
from domain.steps import Stage
from domain.words import tallied

RULE: Final = "VGW-4.2"


def play_options(game: Saga, seat: Seat) -> Iterator[Option]:
    for id in dict.fromkeys(game.state.clans[seat].hand):
        if (card := game.pack.card[id]).play:
            yield Option(f"Play {card.name}", commands.Play(id))


def play(game: Saga, seat: Seat, id: str) -> None:
    hand_after(game, seat, (id,))
    if not (card := game.pack.card[id]).play:
        raise Refused("VGW-4.1", f"{card.name} has no effect to play.")
    game.emit(events.CardPlayed(seat, id, card.one_shot, rule="VGW-4.1"))
    resolve(game, seat, id, card.play)


def resolve(game: Saga, seat: Seat, card: str, effects: tuple[Effect, ...]) -> None:
    """In order, until one needs a choice that the public facts do not make for the player."""
    for index, effect in enumerate(effects):
        resolving = Resolving(game, seat, card, effect)
        match list(resolving.options()):
            case []:
                resolving.without_choice()
            case [only]:
                game.emit(resolving.outcome(only.command, automatic=True))
            case _:
                game.emit(events.EffectPaused(seat, card, effects[index:], rule=RULE, cause=card))
                return


class ChooseEffect(Stage[Saga, Choosing]):
    def question(self, seat: Seat) -> Question | None:
        if seat != self.step.seat:
            return None
        pack, step = self.game.pack, self.step
        return Question(f"{pack.names[step.card]}: {effect_text(pack, step.effects[0])}", RULE)

    def options(self, seat: Seat) -> Iterable[Option]:
        return self._resolving().options()

    def narrow(self, seat: Seat, draft: Command) -> Iterable[Option]:
        return self._resolving().narrow(draft)

    def handle(self, seat: Seat, command: Command) -> None:
        game, step, resolving = self.game, self.step, self._resolving()
        if type(command) is not type(next(resolving.options()).command):
            raise self.not_now(seat)
        if not resolving.allows(command):
            raise Refused(RULE, f"{game.pack.names[step.card]} does not allow that choice.")
        game.emit(events.EffectResumed(seat, rule=RULE, cause=step.card))
        game.emit(resolving.outcome(command, automatic=False))
        resolve(game, seat, step.card, step.effects[1:])

    def _resolving(self) -> "Resolving":
        return Resolving(self.game, self.step.seat, self.step.card, self.step.effects[0])


class Resolving:
    """One effect of one card. How many options it has never depends on a hidden hand."""

    def __init__(self, game: Saga, seat: Seat, card: str, effect: Effect) -> None:
        self.game, self.seat, self.card, self.effect = game, seat, card, effect
        self.clan = game.state.clans[seat]

    def without_choice(self) -> None:
        """An effect that has a choice but no legal target is skipped."""
        game, seat, card, effect = self.game, self.seat, self.card, self.effect
        match effect:
            case c.Gain() if effect.resource != "choice":
                game.emit(self._gain(effect.resource, effect.amount))
            case c.GainPer():
                rivals = len(game.state.clans) - 1
                if times := rivals if effect.per == "opponent" else built(self.clan, effect.per):
                    game.emit(self._gain(effect.resource, effect.amount * times))
            case c.GainToken():
                gained = Goods.of(effect.resource, effect.amount)
                game.emit(events.TokensGained(seat, gained, rule=RULE, cause=card))
            case c.Draw():
                draw(game, seat, effect.amount, RULE, cause=card)
            case c.GainVp():
                monster = card in game.pack.foe or game.pack.card[card].kind == "undead"
                category: Category = "Monsters" if monster else "Cards"
                score(game, seat, effect.amount, category, RULE, cause=card)

    def options(self) -> Iterator[Option]:
        pack, state, effect = self.game.pack, self.game.state, self.effect
        match effect:
            case c.Gain(resource="choice"):
                for resource in RESOURCES:
                    yield Option(
                        f"Gain {effect.amount} {resource}", commands.ChooseResource(resource)
                    )
            case c.StealToken():
                yield from self._thefts(effect)
            case c.Trash() if self.clan.hand or self.clan.discard:
                yield from self.narrow(commands.TrashCards())
            case c.Recover() if self.clan.discard:
                yield from self.narrow(commands.RecoverCards())
            case c.GainCard():
                for id, left in state.market.items():
                    card, cost = pack.card.get(id), pack.prices[id]
                    cheap = cost.beer + cost.gold <= effect.max_cost
                    if left and cheap and card and card.kind == effect.kind:
                        yield Option(f"Take {card.name}", commands.Recruit(id))
            case c.Peek():
                for rival in state.order_from(self.seat)[1:]:
                    yield Option(
                        f"Look at the hand of {wording.clan(rival)}", commands.PeekAt(rival)
                    )

    def allows(self, answer: Command) -> bool:
        """A pick of cards is judged as its own draft, since a search for it could take years."""
        picks = isinstance(answer, commands.TrashCards | commands.RecoverCards)
        options = self.narrow(answer) if picks else self.options()
        return any(option.command == answer for option in options)

    def narrow(self, draft: Command) -> Iterable[Option]:
        pack, clan, effect = self.game.pack, self.clan, self.effect
        lacking = Refused(RULE, "That card is not there to be chosen.")
        if isinstance(effect, c.Trash) and isinstance(draft, commands.TrashCards):
            spots = [commands.Spot("hand", card) for card in clan.hand]
            spots += (commands.Spot("discard", card) for card in sorted(clan.discard))
            return pick_options(
                draft.cards,
                left_after(spots, draft.cards, lambda _: lacking),
                range(effect.amount + 1),
                commands.TrashCards,
                lambda spots: (
                    f"Remove {tallied(f'{pack.names[s.card]} in {s.zone}' for s in spots)}"
                ),
            )
        if isinstance(effect, c.Recover) and isinstance(draft, commands.RecoverCards):
            return pick_options(
                draft.cards,
                left_after(sorted(clan.discard), draft.cards, lambda _: lacking),
                range(effect.amount + 1),
                commands.RecoverCards,
                lambda cards: f"Take back {wording.cards(pack, cards)}",
            )
        return ()

    def outcome(self, answer: Command, automatic: bool) -> Event:
        """Of an answer that is among the options."""
        return replace(self._outcome(answer), cause=self.card, automatic=automatic)

    def _outcome(self, answer: Command) -> Event:
        seat, clans = self.seat, self.game.state.clans
        match answer, self.effect:
            case commands.ChooseResource(resource), c.Gain(amount=amount):
                return self._gain(resource, amount)
            case commands.Steal(victim, building), c.StealToken(resource, amount):
                stolen = Goods.of(resource, min(amount, clans[victim].village[building].tokens))
                return events.TokensStolen(seat, victim, building, stolen, rule=RULE)
            case commands.TrashCards(spots), _:
                hand = tuple(spot.card for spot in spots if spot.zone == "hand")
                discard = tuple(spot.card for spot in spots if spot.zone == "discard")
                return events.CardsTrashed(seat, hand, discard, rule=RULE)
            case commands.RecoverCards(cards), _:
                return events.CardsRecovered(seat, cards, rule=RULE)
            case commands.Recruit(card), _:
                return events.CardRecruited(seat, card, rule=RULE)
            case commands.PeekAt(rival), _:
                seen = Secret(tuple(clans[rival].hand), (seat, rival))
                return events.HandSeen(seat, rival, seen, rule=RULE)
        raise TypeError(f"{type(answer).__name__} does not answer {type(self.effect).__name__}")

    def _gain(self, resource: c.Resource, amount: int) -> Event:
        return events.PoolFilled(self.seat, Goods.of(resource, amount), rule=RULE, cause=self.card)

    def _thefts(self, effect: c.StealToken) -> Iterator[Option]:
        pack, state = self.game.pack, self.game.state
        for victim in state.order_from(self.seat)[1:]:
            owner = state.clans[victim]
            for number, building, _ in holders(pack, owner, "store", effect.resource):
                if building.tokens:
                    where = f"{wording.building(pack, owner, number)} of {wording.clan(victim)}"
                    yield Option(f"Steal from {where}", commands.Steal(victim, number))
