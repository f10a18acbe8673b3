"""What always holds: self-play keeps it, and the check notices each way of breaking it."""

import pytest

from domain.games.thrones.state import Force, Laid
from domain.table.selfplay import SelfPlay
from services.catalogue import shipped_pack
from tests.support.games.thrones import FEAST, THRONES, War
from tests.support.tables import terms_for

rules = pytest.mark.rules


def put(area, units, house="stark"):
    return lambda state: state.forces.update({area: Force(house, units)})


def stark(**fields):
    return lambda state: [setattr(state.houses["stark"], *each) for each in fields.items()]


@rules("GOT-22.1", "GOT-22.2", "GOT-22.3", "GOT-22.4", "GOT-22.5")
@rules("GOT-22.6", "GOT-22.7", "GOT-22.8", "GOT-22.9", "GOT-22.10", "GOT-22.11")
@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (put("moat_cailin", ["siege_engine"] * 3), "more units than it owns"),
        (stark(power=21), "power tokens"),
        (stark(power=-1), "power tokens"),
        (put("blackwater", ["footman"]), "another house's token"),
        (put("pyke", ["footman"]), "closed area"),
        (lambda state: state.tokens.update(narrow_sea="arryn"), "where none may"),
        (put("karhold", ["ship"]), "out of its element"),
        (put("port_winterfell", ["ship"] * 4), "overfull"),
        (put("port_lannisport", ["ship"]), "another house's port"),
        (put("karhold", ["footman"] * 4), "over its supply"),
        (lambda state: state.tracks["fiefdoms"].pop(), "each house once"),
        (stark(hand=["blackfish"]), "house cards"),
        (lambda state: state.orders.update(karhold=Laid("stark", "raid")), "without its units"),
        (lambda state: state.westeros[1].discards.append("supply"), "Westeros cards"),
        (lambda state: state.wildling_deck.loose.pop(), "wildling cards"),
        (stark(objectives=["blade"]), "objectives"),
        (lambda state: setattr(state, "wildlings", 14), "off their track"),
        (lambda state: setattr(state, "round", 11), "neither running nor won"),
        (lambda state: state.steps.clear(), "neither running nor won"),
    ],
)
def test_a_broken_position_is_noticed(damage, words):
    war = War(FEAST, start=True)
    damage(war.state)
    assert any(words in fault for fault in THRONES.broken_invariants(war.game))


@rules("GOT-22.5", "GOT-22.10", "GOT-22.11")
def test_wildlings_stay_even_and_garrisons_and_neutral_forces_only_disappear():
    terms = terms_for(THRONES, variant="base", seats=4)
    play, before = SelfPlay(THRONES, shipped_pack(THRONES), terms, ["random"] * 4, "a"), None
    for _ in play:
        if game := play.table.game:
            state = game.state
            now = {*state.garrisons.items(), *state.neutrals.items()}
            assert state.wildlings % 2 == 0
            assert now <= (now if before is None else before)
            assert max(force.size for force in state.forces.values()) <= 4
            before = now
    assert len(play.table.state.winners) == 1
