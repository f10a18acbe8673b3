"""A pack that bots cannot play to the end is reported, not waited for."""

import dataclasses

from domain.games import TITLES
from domain.table import selfplay
from services.catalogue import shipped_pack
from services.packs import trial

RAVENS = TITLES["ravens"]


def failure(**changes):
    title = dataclasses.replace(RAVENS, **changes)
    (only,) = trial.trials(title, shipped_pack(RAVENS), games=1, seconds=0)
    return only.failure


def test_a_crash_is_told_plainly():
    told = failure(standard_bot=lambda sight, _: {}["a card"])
    assert "crashed after move 1 (KeyError: 'a card')" in told


def test_a_broken_invariant_is_named():
    assert "a card is lost" in failure(broken_invariants=lambda _: ["a card is lost"])


def test_an_endless_game_is_given_up(monkeypatch):
    monkeypatch.setattr(selfplay, "MOVE_LIMIT", 3)
    assert "had not ended after 3 moves" in failure()


def test_so_is_an_endless_move(monkeypatch):
    def brood(*_):
        while True:
            pass

    monkeypatch.setattr(trial, "GAME_SECONDS", 0.1)
    assert "had not ended after 0.1 seconds" in failure(standard_bot=brood)
