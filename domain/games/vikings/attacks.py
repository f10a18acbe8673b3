"""Sending an attack against a village (VGW-6.1 to VGW-6.3)."""

from collections.abc import Iterable, Iterator

from domain.games.vikings import stacks, wording
from domain.games.vikings.commands import Attack
from domain.games.vikings.components import Card
from domain.games.vikings.decks import hand_after, one_shots
from domain.games.vikings.events.combat import AttackLaunched
from domain.games.vikings.state import Assault, Posting, Saga
from domain.games.vikings.village import defence_of
from domain.options import Option
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.words import listed, quoted


def attack_options(game: Saga, seat: Seat, reach: int) -> Iterator[Option]:
    """`reach` is the strongest stack that the seat could send."""
    for defender in game.state.order_from(seat)[1:]:
        try:
            weakest = min(Raid(game, seat, defender).targets.values())
        except Refused:
            continue
        if weakest <= reach:
            yield Option(f"Attack {wording.clan(defender)}…", Attack(defender), draft=True)


class Raid:
    """An attack by one clan on another, from its draft to its launch."""

    def __init__(self, game: Saga, seat: Seat, defender: Seat) -> None:
        if defender == seat or defender not in range(len(game.state.clans)):
            raise Refused("VGW-6.2", "Choose an opponent to attack.")
        self.game, self.seat, self.defender = game, seat, defender
        self.victim = game.state.clans[defender]
        if self.victim.attacked:
            raise Refused("VGW-6.3", "That village has already been attacked this round.")
        self.targets = {
            number: defence_of(game.pack, self.victim, number)
            for number, building in enumerate(self.victim.village)
            if building.finished
        }

    def narrow(self, sent: tuple[Posting, ...]) -> Iterator[Option]:
        """Launch it if it is legal as it stands, or add a card that leaves a way to finish."""
        pack = self.game.pack
        spare = stacks.attackers(pack, hand_after(self.game, self.seat, (p.card for p in sent)))
        placed = self._stacks(sent)
        needs = {number: stacks.need_of(placed[number], self.targets[number]) for number in placed}
        if (short := sum(map(any, needs.values()))) > stacks.UNFINISHED:
            raise Refused("VGW-6.2", "Bring a stack up to strength before you start another.")
        if placed and not short:
            yield Option(f"Attack {listed(map(self._name, placed))}", Attack(self.defender, sent))
        for card in {card.id: card for card in spare}.values():
            rest = list(spare)
            rest.remove(card)
            for number, defence in self.targets.items():
                need = stacks.need_of((*placed.get(number, ()), card), defence)
                if short == stacks.UNFINISHED and any(need) and number not in placed:
                    continue
                if stacks.can_meet((needs | {number: need}).values(), rest):
                    larger = Attack(self.defender, (*sent, Posting(number, card.id)))
                    yield Option(f"Send {card.name} against {self._name(number)}…", larger, True)

    def launch(self, sent: tuple[Posting, ...]) -> None:
        game, ids = self.game, [posting.card for posting in sent]
        hand_after(game, self.seat, ids)
        if not (placed := self._stacks(sent)):
            raise Refused("VGW-6.2", "Send at least one card against a building.")
        assaults = []
        for number, stack in sorted(placed.items()):
            defence, kind = self.targets[number], self.victim.village[number].kind
            stacks.check_stack(stack, defence, self._name(number), "VGW-6.2")
            strength = sum(card.attack for card in stack)
            assaults.append(Assault(number, kind, tuple(c.id for c in stack), strength, defence))
        best = stacks.best_attacker(game.pack.card[id] for id in ids)
        game.emit(
            AttackLaunched(
                self.seat,
                self.defender,
                tuple(assaults),
                best,
                one_shots(game, ids),
                rule="VGW-6.2",
            )
        )

    def _stacks(self, sent: Iterable[Posting]) -> dict[int, list[Card]]:
        placed: dict[int, list[Card]] = {}
        for posting in sent:
            if (number := posting.building) not in range(len(self.victim.village)):
                raise Refused("VGW-6.2", f"That village has no building {quoted(number)}.")
            if number not in self.targets:
                raise Refused("VGW-5.3", f"{self._name(number)} is still under construction.")
            placed.setdefault(number, []).append(self.game.pack.card[posting.card])
            stacks.check_can_attack(placed[number])
        return placed

    def _name(self, number: int) -> str:
        return wording.building(self.game.pack, self.victim, number)
