"""Receipts that players kept, held against an export."""

import json

import pytest
from msgspec import structs, to_builtins

from domain.games import TITLES
from domain.proof.kept import SIZE_LIMIT, read_receipts
from domain.proof.report import Unreadable
from domain.receipts import Receipt
from tests.support.exports import KEY, OTHER_KEY, commits_of, short_game, signed_again, verified
from tests.support.histories import restored_game

FIRST, SECOND = (Receipt.issue(KEY, "t", seq, "ab" * 32) for seq in (1, 2))
ONE, TWO = to_builtins(FIRST), to_builtins(SECOND)


def outcome(data, *receipts, titles=TITLES):
    report = verified(data, titles, receipts)
    return report.verdict, report.seq, [finding.standing for finding in report.findings]


@pytest.fixture
def rewritten(game):
    """A legal game that parts from the true one at commit 10."""
    commits = commits_of(game)
    commits[9]["at"] += 1
    return signed_again(game, commits)


def test_true_receipts_agree_and_narrow_what_is_left_unchecked(game):
    assert outcome(game.export(), game.receipt(2), game.receipt(9)) == (
        "sound",
        None,
        ["agrees"] * 2,
    )
    [gap] = verified(game.export(), receipts=[game.receipt(9)]).unchecked
    assert f"rewrote commits 10 to {game.last}" in gap
    assert verified(game.export(), receipts=[game.receipt(game.last)]).unchecked == ()


def test_only_a_receipt_from_after_the_change_exposes_a_legal_rewrite(game, rewritten):
    assert outcome(rewritten) == ("sound", None, [])
    assert outcome(rewritten, game.receipt(9)) == ("sound", None, ["agrees"])
    assert outcome(rewritten, game.receipt(10)) == ("altered", 10, ["contradicts"])


def test_receipts_on_both_sides_bracket_the_rewrite(game, rewritten):
    report = verified(rewritten, receipts=[game.receipt(n) for n in (14, 12, 7, 3)])
    assert (report.verdict, report.seq, report.contents) == ("altered", 12, None)
    assert "one of commits 8 to 12" in report.reason


def test_a_rewrite_shows_even_when_the_game_is_unknown(game, rewritten):
    assert outcome(rewritten, game.receipt(10), titles={}) == ("altered", 10, ["contradicts"])


def test_a_recorded_restore_is_named_if_it_could_explain_a_receipt():
    lost, game = restored_game(TITLES["ravens"])
    report = verified(game.export(), receipts=[lost])
    assert (report.verdict, report.seq) == ("altered", 12)
    assert "Commit 10 records a restore" in report.reason
    assert "restore" not in verified(game.export(), receipts=[lost, game.receipt(11)]).reason


def test_a_receipt_from_beyond_the_end_contradicts(game):
    later = Receipt.issue(KEY, game.table.id, game.last + 5, "ab" * 32)
    assert outcome(game.export(), later) == ("altered", game.last + 5, ["contradicts"])


def test_a_game_signed_again_with_another_key_is_caught(title, game):
    other = short_game(title, key=OTHER_KEY).export()
    assert outcome(other) == ("sound", None, [])
    assert outcome(other, game.receipt(5)) == ("altered", 5, ["other_key"])


@pytest.mark.parametrize(
    "edit", [{"hash": "ab" * 32}, {"seq": 6}, {"signature": "ab" * 64}], ids=str
)
def test_an_edited_receipt_is_forged_and_does_not_blame_the_file(game, edit):
    forged = structs.replace(game.receipt(5), **edit)
    assert outcome(game.export(), forged) == ("unchecked", None, ["forged"])


def test_a_true_receipt_shows_that_one_under_another_key_is_forged(game):
    invented = Receipt.issue(OTHER_KEY, game.table.id, 9, "ab" * 32)
    found = outcome(game.export(), game.receipt(2), invented)
    assert found == ("unchecked", None, ["agrees", "forged"])


def test_a_forged_receipt_does_not_hide_a_contradicting_one(game, rewritten):
    forged = structs.replace(game.receipt(5), signature="ab" * 64)
    assert outcome(rewritten, forged, game.receipt(11)) == (
        "altered",
        11,
        ["forged", "contradicts"],
    )


def test_another_tables_receipt_is_ignored_but_is_not_enough(game):
    assert outcome(game.export(), FIRST, game.receipt(2)) == ("sound", None, ["foreign", "agrees"])
    assert outcome(game.export(), FIRST) == ("unchecked", None, ["foreign"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "receipts"),
    [
        (json.dumps(ONE), [FIRST]),
        (json.dumps([ONE, TWO], indent=2), [FIRST, SECOND]),
        (f"{json.dumps(ONE)}\r\n\r\n{json.dumps(TWO)} \r\n", [FIRST, SECOND]),
        (json.dumps({"seq": 2, "view": {}, "receipt": TWO}, indent=2), [SECOND]),
        (json.dumps({"receipt": ONE}) + json.dumps({"receipt": TWO}), [FIRST, SECOND]),
    ],
    ids=["one", "list", "lines", "reply", "replies appended"],
)
def test_receipts_are_read_as_people_keep_them(text, receipts, encoding):
    assert read_receipts(text.encode(encoding)) == receipts


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" ", "holds no receipt"),
        (b"[]", "holds no receipt"),
        (b'{"table":"t"}', "missing required field `seq`"),
        (json.dumps(ONE | {"hash": "AB" * 32}).encode(), "lower-case"),
        (json.dumps(ONE | {"seq": 0}).encode(), "seq from 1"),
        (json.dumps(ONE).encode()[:-5], "does not hold receipts"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 100_000, "does not hold receipts"),
        (b"\x89PNG\r\n", "does not hold receipts"),
    ],
    ids=range(9),
)
def test_a_file_without_receipts_is_refused_with_its_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_receipts(data)


def test_a_file_of_receipts_over_the_limit_is_refused():
    with pytest.raises(Unreadable, match="16 MiB"):
        read_receipts(bytes(SIZE_LIMIT + 1))
