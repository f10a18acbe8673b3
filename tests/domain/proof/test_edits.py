"""Somebody without the key changes the file. Commit `seq` is at index `seq + 1` of the lines."""

import json
import random

import pytest

from domain.games import TITLES
from domain.proof.reading import SIZE_LIMIT
from tests.support.edits import NOT_EXPORTS, another, one_field_edits, seq_of
from tests.support.exports import (
    OTHER_KEY,
    commits_of,
    fewest_seats,
    played,
    short_game,
    signed_again,
    verified,
)


@pytest.fixture(params=[1, 0], ids=["with a bot", "people"])
def game(title, request):
    """One bot at most: two would play on after the people resign, and every line is tried."""
    return short_game(title, people=fewest_seats(title.variants[0]) - request.param)


def outcome(lines):
    report = verified(lines)
    assert report.contents is None
    assert report.checked == ()
    return report.verdict, report.seq


def test_a_dropped_line_is_caught_where_it_was(game):
    lines = game.lines()
    for n in range(len(lines)):
        assert outcome(lines[:n] + lines[n + 1 :]) == ("altered", seq_of(n, game)), n


def test_swapped_neighbours_are_caught_at_the_first(game):
    lines = game.lines()
    for n in range(len(lines) - 1):
        swapped = [*lines[:n], lines[n + 1], lines[n], *lines[n + 2 :]]
        assert outcome(swapped) == ("altered", seq_of(n, game)), n


def test_a_doubled_line_is_caught_at_the_commit_that_it_displaces(game):
    lines = game.lines()
    for n in range(len(lines)):
        assert outcome(lines[: n + 1] + lines[n:]) == ("altered", seq_of(n + 1, game)), n


def test_a_cut_at_or_inside_a_line_is_caught_at_the_first_commit_lost(game):
    lines, rng = game.lines(), random.Random(1)
    for n, line in enumerate(lines):
        shortest = 0 if n else len('{"meadhall":"export"')
        for size in (shortest, rng.randrange(shortest, len(line) - 2), len(line) - 2):
            assert outcome([*lines[:n], line[:size]]) == ("altered", seq_of(n, game)), (n, size)


def test_a_cut_inside_a_utf_16_character_is_caught(game):
    data = game.export().decode().encode("utf-16")
    assert outcome(data[:-21]) == ("altered", game.last)


def test_an_edit_of_one_field_of_one_line_is_caught_at_its_seq(game):
    lines = game.lines()
    for n, line, seq in one_field_edits(game, each=10):
        assert outcome([*lines[:n], line, *lines[n + 1 :]]) == ("altered", seq), (n, line[:200])


def with_header(game, edit):
    header, *rest = game.lines()
    edit(parsed := json.loads(header))
    return [json.dumps(parsed, separators=(",", ":")).encode() + b"\n", *rest]


@pytest.mark.parametrize("field", ["meadhall", "format", "table", "seed"])
def test_an_edit_of_the_header_is_caught_at_the_first_commit(game, field):
    def edit(header):
        header[field] = another(header[field], random.Random(3))

    assert verified(with_header(game, lambda header: None)).verdict == "sound"
    assert outcome(with_header(game, edit)) == ("altered", 1)


@pytest.mark.parametrize("field", ["text", "salt"])
def test_an_edited_name_is_caught_where_that_person_sat_down(game, field):
    for seq in game.names:
        lines = with_header(game, lambda h, seq=seq: h["texts"][str(seq)].update({field: "Loki"}))
        assert outcome(lines) == ("altered", seq)


@pytest.mark.parametrize(("seq", "caught_at"), [(1, 1), (9, 9), (0, 1), (9999, 1)])
def test_a_name_for_nobody_is_caught(game, seq, caught_at):
    lines = with_header(game, lambda h: h["texts"].update({str(seq): h["texts"]["2"]}))
    assert outcome(lines) == ("altered", caught_at)


def test_part_of_a_name_cannot_be_moved_into_its_salt(title):
    game = short_game(title, names=("Not\nLoki",) * 6)
    moved = {"salt": game.names[2].salt + "\nNot", "text": "Loki"}
    assert outcome(with_header(game, lambda h: h["texts"]["2"].update(moved))) == ("altered", 2)


def test_unknown_and_duplicate_fields_are_caught_in_every_object(game):
    lines = game.lines()
    for n in (0, 1, 2, 3, len(lines) - 2, len(lines) - 1):
        line = lines[n]
        starts = [at + 1 for at in range(len(line)) if line.startswith(b'{"', at)]
        for start in starts[:: 1 + len(starts) // 40]:  # a pack has thousands, under one hash
            first_key = line[start : line.index(b":", start)]
            for field in (b'"note":"x",', first_key + b":0,"):
                edited = [*lines[:n], line[:start] + field + line[start:], *lines[n + 1 :]]
                assert outcome(edited) == ("altered", seq_of(n, game)), (n, start, field)


@pytest.mark.parametrize("index", [0, -1], ids=["header", "seal"])
def test_no_byte_of_the_unhashed_lines_can_change(index):
    lines = played(TITLES["ravens"], moves=0, names=tuple("ABCDEF")).lines()
    line = lines[index]
    for at in range(len(line) - 1):
        for flip in (0x01, 0x20):
            lines[index] = line[:at] + bytes([line[at] ^ flip]) + line[at + 1 :]
            assert verified(lines).verdict in ("altered", "unreadable"), (at, flip)


def test_new_hashes_without_the_key_are_caught_by_the_seal(game):
    commits = commits_of(game)
    commits[5]["at"] += 1
    assert outcome(signed_again(game, commits, OTHER_KEY)) == ("altered", game.last)


@pytest.mark.parametrize(("data", "cause"), NOT_EXPORTS, ids=range(len(NOT_EXPORTS)))
def test_what_is_not_an_export_is_unreadable(data, cause):
    report = verified(data)
    assert (report.verdict, report.seq) == ("unreadable", None)
    assert cause in report.reason


def test_a_file_over_the_limit_is_unreadable():
    report = verified(bytes(SIZE_LIMIT + 1))
    assert report.verdict == "unreadable"
    assert "64 MiB" in report.reason
