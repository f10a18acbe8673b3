"""The rules speak of seats, and a player reads names."""

from domain.games.feudum import commands as c
from projections.audit.choice import choice_of
from projections.people import named_options, with_names
from tests.support.games.feudum import HERE, A, B, Exile, Kingdom, entitled, guild

NAMES = ("Astrid", "Bjorn", "Gudrun")


def test_a_name_is_put_in_as_it_is_and_only_once():
    names = ("Seat 2", r"\g<0> & co")
    assert with_names("Seat 1 pays Seat 2's debt", names) == r"Seat 2 pays \g<0> & co's debt"
    assert with_names("Seat 3, Seat 12", names) == "Seat 3, Seat 12"


def test_an_attack_and_a_starving_name_their_victim():
    exiles = Exile("conquer tax", "noble"), Exile(pawns="monk", serf=HERE), Exile(rules=HERE)
    table = Kingdom(*exiles, seats=3).table
    attack = choice_of(table, A, c.Attack(HERE, B, 0), NAMES).chosen[-1]
    assert attack.label.startswith("Attack Bjorn's monk at Forest 2")
    (starving,) = named_options(table.narrow(A, c.Starve()), NAMES)
    assert starving.label == "Starve Bjorn's serf at Forest 2"


def test_a_knight_row_is_a_players_or_a_spare_one():
    table = entitled("noble pull", seats=3).table
    pull = guild("noble pull", rows=(B, 3), spaces="r1c2 r2c1")
    label = named_options(table.narrow(A, pull), NAMES)[0].label
    assert "a marker from Bjorn's row and a marker from spare row 4" in label
