"""Fighting the Undead in the row and the foes on the board (VGW-6.10, VGW-6.11)."""

from collections.abc import Iterator

from domain.games.vikings import stacks, wording
from domain.games.vikings.commands import Fight
from domain.games.vikings.components import Card, Foe
from domain.games.vikings.decks import fill_row, hand_after, one_shots
from domain.games.vikings.effects import resolve
from domain.games.vikings.events.combat import MonsterBeaten
from domain.games.vikings.state import Saga
from domain.options import Option
from domain.packs import named
from domain.refusals import Refused
from domain.secrecy import Seat
from domain.words import counted


def fight_options(game: Saga, seat: Seat, reach: int) -> Iterator[Option]:
    """`reach` is the strongest stack that the seat could send."""
    undead = (n for n, id in enumerate(game.state.row, 1) if game.pack.card[id].toughness)
    monsters: list[str | int] = [*game.pack.foe, *undead]
    for which in monsters:
        try:
            monster = _monster(game, seat, which)
        except Refused:
            continue
        if monster.toughness <= reach:
            where = f" (path {which})" if isinstance(which, int) else ""
            yield Option(f"Fight {monster.name}{where}…", Fight(which), draft=True)


def narrow_fight(game: Saga, seat: Seat, draft: Fight) -> Iterator[Option]:
    pack, monster = game.pack, _monster(game, seat, draft.monster)
    spare = stacks.attackers(pack, hand_after(game, seat, draft.cards))
    sent = [pack.card[id] for id in draft.cards]
    stacks.check_can_attack(sent)
    if not any(need := stacks.need_of(sent, monster.toughness)):
        yield Option(f"Beat {monster.name} with {wording.cards(pack, draft.cards)}", draft)
    if stacks.can_meet([need], spare):
        for id in dict.fromkeys(card.id for card in spare):
            yield Option(f"Send {pack.names[id]}…", Fight(draft.monster, (*draft.cards, id)), True)


def fight(game: Saga, seat: Seat, command: Fight) -> None:
    monster = _monster(game, seat, command.monster)
    hand_after(game, seat, command.cards)
    position = command.monster if isinstance(command.monster, int) else None
    sent, rule = (
        [game.pack.card[id] for id in command.cards],
        "VGW-6.10" if position else "VGW-6.11",
    )
    stacks.check_stack(sent, monster.toughness, monster.name, rule)
    game.emit(
        MonsterBeaten(
            seat,
            monster.id,
            position,
            command.cards,
            sum(card.attack for card in sent),
            monster.toughness,
            stacks.best_attacker(sent),
            one_shots(game, command.cards),
            rule=rule,
        )
    )
    fill_row(game)
    resolve(game, seat, monster.id, monster.reward)


def _monster(game: Saga, seat: Seat, which: str | int) -> Card | Foe:
    pack, row = game.pack, game.state.row
    if isinstance(which, int):
        if not 1 <= which <= len(row) or pack.card[row[which - 1]].kind != "undead":
            raise Refused("VGW-6.10", "There is no Undead at that place on Odin's Path.")
        return pack.card[row[which - 1]]
    if (foe := pack.foe.get(which)) is None:
        raise Refused("VGW-6.11", f"{named(pack, which)} is not a foe on the board.")
    if game.state.clans[seat].deeds.foes.count(which) >= foe.uses_per_turn:
        times = "once" if foe.uses_per_turn == 1 else counted(foe.uses_per_turn, "time")
        raise Refused("VGW-6.11", f"{foe.name} can be fought {times} a turn.")
    return foe
