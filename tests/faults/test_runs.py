"""A short run on each set-up, with every kind of fault."""

import pytest
import uvloop

from domain.games import TITLES
from tests.faults.__main__ import summary
from tests.faults.run import Plan, run, schedule


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("topology", "own_broker", "kinds"),
    [("lone", True, 18), ("sentinel", True, 20), ("cluster", False, 20)],
)
def test_nothing_is_lost(topology, own_broker, kinds):
    plan = Plan(200, None, 1, topology, own_broker, tables_a_game=1, pause=0.04)

    report = uvloop.run(run(plan))

    assert not report.verdict.findings, "\n".join(summary(report))
    assert len(report.faults) == kinds
    assert report.ledger.games.keys() == TITLES.keys()
    assert report.verdict.commits > report.ledger.moves >= plan.moves


def test_a_seed_fixes_the_schedule_and_each_round_has_every_kind():
    first, again, other = (schedule(Plan(1000, 12, seed), list("abcde")) for seed in (1, 1, 2))

    assert first == again != other
    moves, faults = zip(*first, strict=True)
    assert list(moves) == sorted(moves) and len(moves) == 12 and moves[-1] < 1000
    assert sorted(faults[:5]) == sorted(faults[5:10]) == list("abcde")
