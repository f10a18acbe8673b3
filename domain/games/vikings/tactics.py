"""How the standard bot shares its cards over buildings, monsters and its own defence."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from domain.games.vikings.commands import Attack, Defend, Fight, Play
from domain.games.vikings.components import TOWN_HALL, Card, Foe
from domain.games.vikings.outlook import Outlook
from domain.games.vikings.stacks import leads
from domain.games.vikings.state import Defending, Posting
from domain.games.vikings.view import ClanView
from domain.secrecy import Seat

_MOST_TARGETS = 8


class Plan(NamedTuple):
    worth: float
    first: Attack | Fight | Play | None


class Raid(NamedTuple):
    worth: float
    defender: Seat
    stacks: dict[int, list[Card]]


class Campaign:
    """One turn's use of the cards that can attack. It is planned afresh after each move."""

    def __init__(self, outlook: Outlook, rivals: list[Seat], monsters: list[str | int]) -> None:
        self.outlook, self.rivals = outlook, rivals
        pack, row = outlook.pack, outlook.view.row
        self.monsters: dict[str | int, Card | Foe] = {
            which: pack.foe[which] if isinstance(which, str) else pack.card[row[which - 1]]
            for which in monsters
        }

    def next_move(self) -> Attack | Fight | Play | None:
        """Playing a card or fighting goes before the raid, since either may draw more cards."""
        cards = [card for card in self.outlook.hand if card.attack]
        plans = []
        for worth, first, used in self._side_moves(cards):
            plans.append(Plan(worth + self._raiding(_without(cards, used)).worth, first))
        return max([*plans, self._raiding(cards)], key=lambda plan: round(plan.worth, 6)).first

    def _side_moves(self, cards: list[Card]) -> Iterator[tuple[float, Fight | Play, list[Card]]]:
        for card in {card.id: card for card in cards if card.play}.values():
            yield self.outlook.effects(card.play), Play(card.id), [card]
        for which, monster in self.monsters.items():
            if stack := _leanest_stack(cards, monster.toughness):
                worth = self.outlook.effects(monster.reward) + self._missions(stack)
                if (worth := worth - _other_uses(stack)) > 0:
                    yield worth, Fight(which, tuple(card.id for card in stack)), stack

    def _raiding(self, cards: list[Card]) -> Plan:
        """The best raid, into which go all cards that have no other use."""
        raids = [raid for rival in self.rivals for raid in self._raids(rival, cards)]
        best = max(raids, key=lambda raid: raid.worth, default=None)
        if best is None or best.worth <= 0:
            return Plan(0.0, None)
        sent = (Posting(n, card.id) for n, stack in best.stacks.items() for card in stack)
        return Plan(best.worth, Attack(best.defender, tuple(sent)))

    def _raids(self, rival: Seat, cards: list[Card]) -> Iterator[Raid]:
        """On the weakest building, the two weakest and so on, with and without the Town Hall."""
        village = self.outlook.view.clans[rival].village
        targets = [n for n, each in enumerate(village) if each.finished and each.kind != TOWN_HALL]
        targets.sort(key=lambda n: (village[n].defence, -self._loot(rival, n)))
        for hall in ([], [0]):
            for size in range(1 - len(hall), min(len(targets), _MOST_TARGETS) + 1):
                chosen = sorted([*hall, *targets[:size]], key=lambda n: -village[n].defence)
                if (raid := self._raid(rival, chosen, cards)) is None:
                    break
                yield raid

    def _raid(self, rival: Seat, targets: list[int], cards: list[Card]) -> Raid | None:
        clan, stacks, spare = self.outlook.view.clans[rival], {}, cards
        for number in targets:
            if not (stack := _leanest_stack(spare, clan.village[number].defence)):
                return None
            stacks[number], spare = stack, _without(spare, stack)
        margins = {n: sum(c.attack for c in stacks[n]) - clan.village[n].defence for n in stacks}
        elsewhere = len(self.rivals) > 1
        for card in spare:
            if not (card.defence or card.one_shot or elsewhere):
                thinnest = min(margins, key=lambda number: margins[number])
                stacks[thinnest].append(card)
                margins[thinnest] += card.attack
        return Raid(self._worth(rival, stacks, margins), rival, stacks)

    def _worth(self, rival: Seat, stacks: dict[int, list[Card]], margins: dict[int, int]) -> float:
        outlook, clan = self.outlook, self.outlook.view.clans[rival]
        constants, sent = outlook.pack.constants, [card for n in stacks for card in stacks[n]]
        held = self._likely_held(clan, sorted(margins.values()))
        table, fallen = constants.attack_vp_by_damaged.value, len(stacks) - held
        low, high = (table[min(int(fallen) + n, len(table) - 1)] for n in (0, 1))
        level = clan.hall_level if 0 in stacks else 0
        extras = sum(self._loot(rival, number) for number in stacks)
        extras += self._missions(sent, len(stacks), level)
        gift = held * constants.defence_vp_per_building.value / (len(outlook.view.clans) - 1)
        points = low + (high - low) * (fallen % 1) + extras * fallen / len(stacks)
        return points - gift - _other_uses(sent)

    def _likely_held(self, clan: ClanView, margins: list[int]) -> float:
        """Each defence card that may be in hand saves one building that it is enough for."""
        cards, played = self.outlook.pack.card, len(clan.in_play)
        in_hand = (clan.hand_size + played) / max(1, sum(clan.unseen.values()) + played)
        guards = sorted((cards[id].defence, n) for id, n in clan.unseen.items())
        held = 0.0
        for defence, count in guards:
            within_reach = sum(margin < defence for margin in margins)
            held = max(held, min(held + count * in_hand * 0.85, within_reach * 0.9))
        return min(held, clan.hand_size)

    def _loot(self, rival: Seat, number: int) -> float:
        pack, clan = self.outlook.pack, self.outlook.view.clans[rival]
        building = clan.village[number]
        if (ability := self.outlook.ability(building.kind)) is None:
            earns = pack.town_hall[clan.hall_level - 1].favour_when_damaged
            return earns * min(3.0, self.outlook.rounds_left)
        if ability.type != "store" or not building.tokens:
            return 0.0
        return 0.5 + 0.5 * (building.tokens == ability.amount)

    def _missions(self, sent: list[Card], damaged: int = 0, hall_level: int = 0) -> float:
        """Two of these stats are a turn's highest, not its sum."""
        held = {self.outlook.pack.mission[m.id].stat: m.progress for m in self.outlook.me.missions}
        highest = {
            "turn.best_attacker": max(card.attack for card in sent if leads(card)),
            "turn.hall_level_damaged": hall_level,
        }
        progress = {stat: value - held.get(stat, 0) for stat, value in highest.items()}
        progress["turn.attack_total"] = sum(card.attack for card in sent)
        return self.outlook.missions(progress | {"turn.buildings_damaged": damaged})


def best_defence(outlook: Outlook, attack: Defending) -> Defend:
    """Save as many buildings as can be, the cheapest first, and waste no card on a lost one."""
    cards, posted = [card for card in outlook.hand if card.defence], list[Posting]()
    village = outlook.me.village
    for assault in sorted(
        attack.assaults,
        key=lambda each: (each.strength - each.defence, -village[each.building].tokens),
    ):
        values = tuple((card.defence, _reluctance(card), True) for card in cards)
        guards = [cards[n] for n in _leanest(values, assault.strength - assault.defence + 1)]
        posted += (Posting(assault.building, card.id) for card in guards)
        cards = _without(cards, guards)
    return Defend(tuple(posted))


def _reluctance(card: Card) -> int:
    return card.defence + 2 * card.attack + 3 * (card.one_shot + bool(card.play))


def _other_uses(sent: Sequence[Card]) -> float:
    return sum(0.1 * min(card.defence, 4) + 0.5 * card.one_shot for card in sent)


def _leanest_stack(cards: list[Card], against: int) -> list[Card]:
    """Empty if there is none. Leaders cost a little more, since every stack needs one."""
    values = tuple((card.attack, 4 * card.attack + leads(card), leads(card)) for card in cards)
    return [cards[n] for n in _leanest(values, against)]


@lru_cache(maxsize=1 << 12)
def _leanest(cards: tuple[tuple[int, int, bool], ...], needed: int) -> tuple[int, ...]:
    """Of cards as (strength, price, leads), the cheapest set that is led and strong enough."""
    best: dict[tuple[int, bool], tuple[int, tuple[int, ...]]] = {(0, False): (0, ())}
    for index, (strength, price, leader) in enumerate(cards):
        for (reached, led), (paid, taken) in list(best.items()):
            state = min(needed, reached + strength), led or leader
            if state not in best or paid + price < best[state][0]:
                best[state] = paid + price, (*taken, index)
    return best.get((needed, True), (0, ()))[1]


def _without(cards: list[Card], used: list[Card]) -> list[Card]:
    left = list(cards)
    for card in used:
        left.remove(card)
    return left
