"""Exports of games with texts, take-backs, rewinds and forks."""

from dataclasses import replace

from domain.chance import chance_key, draw_value
from domain.proof.export import export_lines
from tests.support.edits import one_field_edits
from tests.support.exports import commits_of, signed_again, verified
from tests.support.histories import eventful_game, forked_game


def events_named(commits, name):
    return [(c["seq"], event) for c in commits for event in c["events"] if event["type"] == name]


def test_an_eventful_game_is_sound_and_all_its_texts_are_checked(title):
    game = eventful_game(title)
    report = verified(game.export(), receipts=[game.receipt(game.last)])
    assert len(events_named(commits_of(game), "play_rewound")) == 2
    assert (report.verdict, report.unchecked) == ("sound", ())
    people = game.table.state.terms.seats
    assert f"{people + 3} texts (names, and what was said in disputes)" in report.checked
    assert b"".join(export_lines(*report.contents)) == game.export()


def test_any_text_may_be_erased_but_none_changed_or_moved(title):
    game = eventful_game(title)
    assert (
        f"{len(game.names)} texts that the file leaves out"
        in verified(replace(game, names={}).export()).unchecked
    )
    lines = game.lines()
    for _, header, seq in one_field_edits(game, each=12, only=[0]):
        report = verified([header, *lines[1:]], titles={})
        assert (report.verdict, report.seq) == ("altered", seq)
    [(raised, _)] = events_named(commits_of(game), "dispute_raised")
    report = verified(replace(game, names={raised + 1: game.names[raised]}).export())
    assert (report.verdict, report.seq) == ("altered", raised + 1)


def test_a_rewind_that_sets_a_draws_counter_back_is_caught_without_the_rules(title):
    commits = commits_of(game := eventful_game(title))
    rewound, _ = events_named(commits, "play_rewound")[-1]
    again = next(commit for commit in commits[rewound:] if commit.get("draws"))
    source, index, bound, _ = again["draws"][0]
    key = chance_key(game.table.seed, game.table.state.nonces)
    again["draws"][0] = [source, index - 1, bound, draw_value(key, source, index - 1, bound)]
    report = verified(signed_again(game, commits), titles={})
    assert (report.verdict, report.seq) == ("altered", again["seq"])
    assert "skips or repeats" in report.reason


def test_a_rewind_to_another_position_is_caught_by_the_rules(title):
    commits = commits_of(game := eventful_game(title))
    seq, rewound = events_named(commits, "play_rewound")[-1]
    rewound["to"] -= 1
    report = verified(signed_again(game, commits))
    assert (report.verdict, report.seq) == ("altered", seq)


def test_a_forks_inherited_position_is_reported_as_not_checked(title):
    fork, original = forked_game(title), eventful_game(title)
    report = verified(fork.export(), receipts=[fork.receipt(fork.last)])
    origin = fork.table.state.terms.origin
    assert report.verdict == "sound"
    assert "every move since the fork" in report.reason
    [gap] = report.unchecked
    assert f"inherits, said to be commit {origin.seq} of table '{original.table.id}'" in gap


def test_only_a_fork_may_inherit(title):
    commits = commits_of(fork := forked_game(title))
    for holder in (commits[0]["command"], commits[0]["events"][0]):
        holder["terms"]["origin"] = None
    report = verified(signed_again(fork, commits))
    assert (report.verdict, report.seq) == ("altered", 1)
