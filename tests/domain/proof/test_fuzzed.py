"""Whatever a file holds, the verifier gives a verdict."""

from hypothesis import given
from hypothesis import strategies as st

from tests.support.exports import commits_of, fields_of, signed_again, verified
from tests.support.fuzzing import JSON, seeded, spliced

PIECES = [b"\n", b"\xff\xfe", b"\\ud800", b"[" * 5000, b"9" * 5000, b"1e999", b'"', b"null"]


def test_a_damaged_export_is_never_taken_for_another_game(game):
    export = game.export()

    @seeded(12)
    @given(st.binary() | spliced(export, PIECES) | spliced(export, PIECES))
    def read(data):
        report = verified(data)
        if report.verdict not in ("altered", "unreadable"):
            assert report.verdict == "sound"
            assert (report.contents.entries, report.contents.texts) == (game.entries, game.names)

    read()


def test_a_signed_export_with_any_value_in_a_commit_gets_a_verdict(game):
    """Anybody can sign a file, so these values reach the rules."""
    verdicts = set()

    @seeded(12)
    @given(st.randoms(use_true_random=True), JSON)
    def read(rng, value):
        commits = commits_of(game)
        commit = rng.choice(commits)
        holder, key = rng.choice(list(fields_of(commit)))
        holder[key] = value
        report = verified(signed_again(game, commits))
        assert report.reason
        verdicts.add(report.verdict)

    read()
    assert "altered" in verdicts
