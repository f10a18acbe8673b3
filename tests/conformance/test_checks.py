"""Each check of the suite passes a sound game, and fails one that is broken on purpose."""

from dataclasses import replace

import pytest
from msgspec import Struct

from domain.messages import Command, Event
from domain.secrecy import Secret
from domain.table import selfplay
from tests.support import auction
from tests.support.auction import AUCTION, Auction, Bid, BidSealed
from tests.support.conformance import coverage, history, moves, previews, secrecy
from tests.support.conformance.broken_games import FAULTS, Blurted, Garbled, Noted
from tests.support.conformance.subjects import subjects_of
from tests.support.scenario import Scenario

CHECKS = (
    history.check_games_end,
    history.check_invariants,
    history.check_folding,
    history.check_snapshots,
    moves.check_options_are_accepted,
    moves.check_other_commands_are_refused,
    previews.check_previews,
    secrecy.check_scrambling_shows_nothing,
    secrecy.check_moves_reveal_only_what_they_admit,
    secrecy.check_events_are_described,
)


def subjects(**changes):
    title = replace(AUCTION, **changes)
    return subjects_of(title, auction.PACK, auction.RULES, commits=300, positions=100)


def three_seats(**changes):
    subject = next(each for each in subjects(**changes) if each.terms.seats == 3)
    return replace(subject, commits=100, positions=40)


@pytest.mark.parametrize(("game", "check", "words"), FAULTS)
def test_a_broken_game_fails_the_check_for_its_fault(game, check, words, monkeypatch):
    monkeypatch.setattr(selfplay, "MOVE_LIMIT", 100)
    subject = three_seats(game=game, events=(*AUCTION.events, Noted, Blurted, Garbled))
    with pytest.raises(AssertionError, match=words):
        check(subject)


@pytest.mark.parametrize("subject", subjects(), ids=str)
def test_a_sound_game_of_sealed_bids_passes_every_check(subject):
    for check in CHECKS:
        check(subject)


def test_subjects_span_variants_seat_counts_and_settings():
    tables = ["plain-1", "plain-2", "plain-3", "plain-4", "duel-2"]
    assert [str(subject).removeprefix("auction-") for subject in subjects()] == [
        *(f"{table}-random" for table in tables),
        *(f"{table}-ties=nobody-rich=True-random" for table in reversed(tables)),
        "plain-1-standard",
    ]


def test_a_crash_on_a_mutant_is_not_taken_for_a_refusal():
    class Crashes(Auction):
        def handle(self, seat, command):
            if command.amount is not None and command.amount > 50:
                raise IndexError
            super().handle(seat, command)

    with pytest.raises(IndexError):
        moves.check_other_commands_are_refused(three_seats(game=Crashes))


def test_a_scramble_that_does_nothing_fails():
    secrecy.check_scrambling_changes_something([three_seats()])
    with pytest.raises(AssertionError, match="never changes"):
        secrecy.check_scrambling_changes_something([three_seats(scramble=lambda *_: None)])


class Envelope(Struct):
    secret: Secret[int]


@pytest.mark.parametrize(
    "field",
    [Secret[int] | None, tuple[Secret[int], ...], Envelope, Secret[Envelope], Secret],
    ids=["optional", "in a tuple", "in a struct", "in a secret", "bare"],
)
def test_a_secret_that_redaction_would_miss_fails(field):
    class Hides(Event, frozen=True):
        hidden: field

    secrecy.check_secrets_are_where_redact_looks(replace(AUCTION, events=(BidSealed,)))
    with pytest.raises(AssertionError, match=r"misses Hides\.hidden"):
        secrecy.check_secrets_are_where_redact_looks(replace(AUCTION, events=(Hides,)))


class Pass(Command, frozen=True):
    pass


@pytest.mark.parametrize(
    ("change", "missed"),
    [
        ({"commands": (Bid, Pass)}, "Pass"),
        ({"events": (*AUCTION.events, Noted)}, "Noted"),
        ({"card_ids": lambda pack: ["prize_1", "joker"]}, "joker"),
    ],
)
def test_what_is_never_reached_is_named(change, missed):
    with pytest.raises(AssertionError, match=rf"reaches \['{missed}'\]"):
        coverage.check_everything_is_reached([three_seats(**change)], ())


def test_a_scenario_counts_for_what_it_really_plays():
    class NotesARichBid(Auction):
        def handle(self, seat, command):
            super().handle(seat, command)
            if command == Bid(10):
                self.emit(Noted(rule="AUC-2.1"))

    subject = three_seats(game=NotesARichBid, events=(*AUCTION.events, Noted))

    def all_in():
        scenario = Scenario(subject.title, pack=auction.PACK, settings={"rich": True})
        scenario.play(Bid(10))
        return scenario

    coverage.check_everything_is_reached([subject], [all_in])
    with pytest.raises(AssertionError, match="Noted"):
        coverage.check_everything_is_reached([subject], [])


def test_only_a_marker_on_a_test_that_runs_cites_a_rule(tmp_path):
    (tmp_path / "test_bids.py").write_text(
        "@pytest.mark.rules('AUC-1.1')\ndef test_cited(): 'AUC-2.1'\n"
        "@pytest.mark.skip\n@pytest.mark.rules('AUC-2.2')\ndef test_skipped(): pass\n"
        "@pytest.mark.rules('AUC-3.1')\ndef helper(): pass\n"
    )
    with pytest.raises(AssertionError, match=r"cites \['AUC-2.1', 'AUC-2.2', 'AUC-3.1'\]"):
        coverage.check_rules_are_cited(auction.RULES, tmp_path)


def test_an_id_in_the_code_that_is_not_a_rule_fails(tmp_path):
    (file := tmp_path / "bids.py").write_text("Refused('AUC-2.2'); Refused('AUC-2.3')")
    with pytest.raises(AssertionError, match=r"unknown rules: \['AUC-2.3'\]"):
        coverage.check_ids_exist([file], auction.RULES)
