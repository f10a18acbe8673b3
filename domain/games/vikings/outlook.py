"""What things are worth to the standard bot, in rough victory points, from its view alone."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import tanh
from typing import Final, assert_never

from domain.games.vikings import components as c
from domain.games.vikings.components import TOWN_HALL, Effect, Resource, VikingsPack
from domain.games.vikings.view import ClanView, VikingsView
from domain.secrecy import Seat

GOODS: Final[Mapping[Resource, float]] = {"beer": 0.45, "gold": 0.65}
_ATTACK: Final = 0.7
_DEFENCE: Final = 0.4
_NEW_CARD: Final = 0.9

Progress = Mapping[str, int]
"""By how much something raises each stat that missions and bonuses measure."""


class Outlook:
    def __init__(self, pack: VikingsPack, view: VikingsView, seat: Seat) -> None:
        self.pack, self.view, self.seat, self.me = pack, view, seat, view.clans[seat]
        self.hand = [pack.card[id] for id in self.me.secrets.hand] if self.me.secrets else []
        self.owned = Counter(self.me.unseen) + Counter((*self.me.in_play, *self.me.discard))
        self.kinds = Counter(each.kind for each in self.me.village[1:])
        self.rounds_left = self._rounds_left()
        total = sum(self.use(pack.card[id]) * count for id, count in self.owned.items())
        self.usual_card = total / max(1, self.owned.total())

    def use(self, card: c.Card) -> float:
        """Each time that it is drawn. A card has one use, and a choice of uses adds a little."""
        uses = (card.attack * _ATTACK, min(card.defence, 4) * _DEFENCE, self.effects(card.play))
        return max(uses) + 0.2 * (sum(uses) - max(uses))

    def effects(self, effects: Iterable[Effect]) -> float:
        return sum(map(self._effect, effects))

    def gaining(self, card: c.Card) -> float:
        """For the rest of the game: it takes the place of a usual card whenever it is drawn."""
        draws = max(0.0, self.rounds_left - 0.5) * min(
            1.0, self.pack.constants.hand_size.value / (self.owned.total() + 2)
        )
        return (self.use(card) - self.usual_card) * (min(1.0, draws) if card.one_shot else draws)

    def building(self, building: c.BuildingCard) -> float:
        ability, rounds = building.ability, self.rounds_left
        if ability.type == "store" and ability.resource:
            stores = len(self.stores(self.me, ability.resource, finished_only=False))
            filling = ability.amount * (stores + 1) / (self._income(ability.resource) + 0.3)
            each, rounds = self.pack.constants.full_container_vp.value * 0.6, rounds - filling
        elif ability.type == "produce" and ability.resource:
            each, rounds = ability.amount * GOODS[ability.resource], rounds - 1
        else:
            each = ability.amount * self.usual_card * (1.1 if ability.type == "extra_draw" else 0.3)
        exposure = min(self.rounds_left, 5) * 0.5 / (1 + building.defence)
        return each * max(0.0, rounds) - exposure

    def goals(self, progress: Progress) -> float:
        return self.missions(progress) + self.bonuses(progress)

    def missions(self, progress: Progress) -> float:
        """The best mission that this completes, or a share of one that it brings nearer."""
        best = 0.0
        for held in self.me.missions:
            mission = self.pack.mission[held.id]
            gain, lacking = progress.get(mission.stat, 0), mission.at_least - held.progress
            if gain <= 0 or lacking <= 0:
                continue
            if mission.stat.startswith("turn."):
                best = max(best, mission.vp + 0.5 if gain >= lacking else 0.0)
            elif self.rounds_left:
                best = max(best, (mission.vp + 0.5) * min(1.0, gain / lacking))
        return best

    def bonuses(self, progress: Progress) -> float:
        """A lead matters more as the end comes near, and most when the race is close."""
        worth, doubt = 0.0, 0.6 + 0.8 * self.rounds_left
        for shown in self.view.bonuses:
            bonus = self.pack.bonus[shown.id]
            if gain := progress.get(bonus.most, 0):
                best = max(n for seat, n in enumerate(shown.amounts) if seat != self.seat)
                lead, scale = shown.amounts[self.seat] - best, doubt * (1 + best / 12)
                worth += bonus.vp * (tanh((lead + gain) / scale) - tanh(lead / scale)) / 2
        return worth

    def stores(self, clan: ClanView, resource: Resource, finished_only: bool = True) -> list[int]:
        """The size of each container."""
        return [
            ability.amount
            for each in clan.village
            if (each.finished or not finished_only) and (ability := self.ability(each.kind))
            if (ability.type, ability.resource) == ("store", resource)
        ]

    def ability(self, kind: str) -> c.Ability | None:
        return None if kind == TOWN_HALL else self.pack.building[kind].ability

    def _income(self, resource: Resource) -> int:
        abilities = (self.pack.building[kind].ability for kind in self.kinds.elements())
        return sum(a.amount for a in abilities if (a.type, a.resource) == ("produce", resource))

    def _rounds_left(self) -> float:
        """After this one. Points come faster as decks grow."""
        view = self.view
        if view.last_round:
            return 0.0
        to_go = view.goal - max(clan.vp for clan in view.clans)
        at_most = self.pack.constants.last_round.value - view.round
        return min(max(0.5, to_go / min(7.0, 3.5 + 0.3 * view.round)), at_most, 12)

    def _effect(self, effect: Effect) -> float:
        match effect:
            case c.Gain(resource="beer" | "gold" as resource):
                return effect.amount * GOODS[resource]
            case c.Gain():
                return effect.amount * max(GOODS.values())
            case c.GainPer():
                rivals = len(self.view.clans) - 1
                times = rivals if effect.per == "opponent" else self.kinds[effect.per]
                return effect.amount * times * GOODS[effect.resource]
            case c.GainToken():
                return effect.amount * GOODS[effect.resource]
            case c.StealToken():
                return effect.amount * 0.3
            case c.Draw():
                return effect.amount * _NEW_CARD
            case c.Recover():
                return effect.amount * _NEW_CARD * 1.3
            case c.Trash():
                return effect.amount * min(0.6, self.rounds_left / 10)
            case c.GainCard():
                return effect.max_cost * min(0.5, self.rounds_left / 10)
            case c.GainVp():
                return effect.amount
            case c.Peek():
                return 0.05
            case _:
                assert_never(effect)


def card_progress(card: c.Card) -> Counter[str]:
    """What owning one more of this card does for the stats."""
    return Counter(
        {
            "owned.attack_total": card.attack,
            "owned.defence_total": card.defence,
            "owned.path_cards": int(card.pile == "path"),
            f"owned.card.{card.id}": 1,
        }
    )
