"""Cycles wait for the collector, and the slowest requests wait for it in turn."""

import gc
from itertools import islice

import pytest

from domain.games import TITLES
from domain.refusals import Refused
from domain.table.selfplay import SelfPlay
from services.catalogue import shipped_pack
from tests.support.tables import terms_for


@pytest.fixture
def garbage():
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield gc.garbage
    gc.set_debug(0)
    gc.garbage.clear()


@pytest.mark.parametrize("title", TITLES.values(), ids=list(TITLES))
def test_play_leaves_no_refusal_in_a_cycle(title, garbage):
    terms = terms_for(title, seats=title.variants[0].max_seats)
    play = SelfPlay(title, shipped_pack(title), terms, ["random"] * terms.seats, "cycles")
    for _ in islice(play, 150):
        play.table.view(0)
    gc.collect()

    assert [str(each) for each in garbage if isinstance(each, Refused)] == []
