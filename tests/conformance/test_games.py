"""One suite for every game. A game gets it by being registered."""

from dataclasses import replace
from pathlib import Path

import pytest

from domain.games import TITLES
from domain.routines import StandingOrder
from services.catalogue import TABLE_PACKAGE, rule_texts
from tests.support.conformance import audits, coverage, history, moves, previews, routines, secrecy
from tests.support.conformance.playthroughs import positions
from tests.support.conformance.subjects import subjects_of

ROOT = Path(__file__).parents[2]
SUBJECTS = {id: subjects_of(title) for id, title in TITLES.items()}
PACKAGES = [TABLE_PACKAGE, *(title.package for title in TITLES.values())]


def together(title, value, id):
    """A title's checks share its played games, so they run in one process."""
    return pytest.param(value, id=id, marks=pytest.mark.xdist_group(title.id))


each_title = pytest.mark.parametrize("title", [together(t, t, t.id) for t in TITLES.values()])
each_subject = pytest.mark.parametrize(
    "subject", [together(s.title, s, str(s)) for subjects in SUBJECTS.values() for s in subjects]
)


@each_subject
def test_games_end(subject):
    history.check_games_end(subject)


@each_subject
def test_every_option_is_accepted_and_no_draft_is_a_dead_end(subject):
    moves.check_options_are_accepted(subject)


@each_subject
def test_any_other_command_is_refused_under_a_known_rule_and_changes_nothing(subject):
    moves.check_other_commands_are_refused(subject)


@each_subject
def test_a_preview_is_what_the_move_does_and_shows_nothing_hidden(subject):
    previews.check_previews(subject)


@each_subject
def test_a_standing_order_answers_with_an_option_and_from_what_the_seat_knows(subject):
    routines.check_orders_answer_as_the_seat_could(subject)


@each_subject
def test_whether_and_how_a_standing_order_answers_betrays_no_hand(subject):
    routines.check_no_order_betrays_a_hand(subject)


def test_an_order_that_goes_by_the_hand_is_caught():
    subject = SUBJECTS["ravens"][0]
    order = StandingOrder("first", "Take the first option", lambda sight: sight.options[0].command)
    title, found = replace(subject.title, standing_orders=lambda _: [order]), set()
    for at in positions(subject):
        (table := at.table()).title = title
        found.update(*(routines.betrayed(table, seat) for seat in table.state.waiting_on))
    assert found == {"first"}


@each_title
def test_every_standing_order_is_reached(title):
    questions = coverage.scenarios_of(title, "ROUTINE_QUESTIONS")
    routines.check_every_order_is_reached(SUBJECTS[title.id], questions)


@each_subject
def test_the_options_of_a_turn_ahead_show_nothing_hidden(subject):
    routines.check_a_turn_ahead_shows_nothing_hidden(subject)


@each_title
def test_a_move_that_is_queued_just_before_its_turn_is_usually_played(title):
    routines.check_a_queued_move_can_be_played(SUBJECTS[title.id])


@each_subject
def test_folding_the_stored_events_gives_the_live_state(subject):
    history.check_folding(subject)


@each_subject
def test_a_snapshot_and_the_rest_give_the_live_state(subject):
    history.check_snapshots(subject)


@each_subject
def test_scrambling_what_a_viewer_does_not_know_changes_nothing_that_they_receive(subject):
    secrecy.check_scrambling_shows_nothing(subject)


@each_subject
def test_a_move_shows_a_secret_only_through_an_event_marked_as_revealing(subject):
    secrecy.check_moves_reveal_only_what_they_admit(subject)


@each_subject
def test_an_audit_shows_nothing_that_the_asker_may_not_know(subject):
    audits.check_audits_show_no_secret(subject)


@each_subject
def test_a_move_audits_as_sound_and_is_found_among_the_options(subject):
    audits.check_moves_audit_as_sound(subject)


@each_subject
def test_the_terms_of_every_sum_come_to_what_the_event_recorded(subject):
    audits.check_sums_add_up(subject)


@each_title
def test_scrambling_does_change_something(title):
    secrecy.check_scrambling_changes_something(SUBJECTS[title.id])


@each_title
def test_no_secret_is_out_of_reach_of_redaction(title):
    secrecy.check_secrets_are_where_redact_looks(title)


@each_subject
def test_every_event_has_a_sentence_for_every_viewer(subject):
    secrecy.check_events_are_described(subject)


@each_subject
def test_the_invariants_hold_after_every_commit(subject):
    history.check_invariants(subject)


@each_title
def test_every_command_event_and_card_is_reached(title):
    coverage.check_everything_is_reached(SUBJECTS[title.id], coverage.scenarios_of(title))


@pytest.mark.parametrize("package", PACKAGES)
def test_every_rule_is_cited_by_a_test(package):
    rules = rule_texts(package)
    assert rules, f"{package} has no rules with ids"
    coverage.check_rules_are_cited(rules, ROOT / "tests")


def test_every_rule_id_in_the_code_the_rules_and_the_citations_exists():
    rules = {rule for package in PACKAGES for rule in rule_texts(package)}
    files = [
        file
        for folder in ("domain", "projections", "services")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in {".py", ".js", ".html", ".md", ".json"}
    ]
    coverage.check_ids_exist(files, rules)
    assert coverage.citations(ROOT / "tests") <= rules
