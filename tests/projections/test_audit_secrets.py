"""The conformance suite proves that an audit keeps secrets. These show that it would notice."""

from dataclasses import replace

import pytest

from domain.games import TITLES
from domain.reckoning import Reckoning
from tests.support.audits import audit_last
from tests.support.conformance.audits import check_audits_show_no_secret
from tests.support.conformance.subjects import subjects_of
from tests.support.games.thrones import duel


def hands(game):
    return str([player.hand for player in game.state.players])


@pytest.mark.parametrize(
    "leak",
    [
        {"story": lambda game, say: hands(game)},
        {"reckon": lambda event, at, say: [Reckoning(hands(at.game), (), "", event.rule)]},
    ],
)
def test_a_hook_that_reads_a_secret_is_caught(leak):
    subject = subjects_of(replace(TITLES["ravens"], **leak), commits=0, positions=0)[-1]
    with pytest.raises(AssertionError, match="depends on a secret"):
        check_audits_show_no_secret(subject)


def test_an_all_seeing_viewer_gets_the_choice_but_never_the_seed_during_play():
    audit = audit_last(duel("eddard_stark", "ser_jaime_lannister"), viewer="all")
    assert audit.choice.chosen[0].label == "Play Ser Jaime Lannister"
    assert (audit.chance, audit.chain.salt, audit.chain.body) == (None, None, None)
