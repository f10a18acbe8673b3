"""The key's holder changes the game, and makes every hash and the seal fit."""

import hashlib
import random

import pytest

from domain.chance import chance_key, draw_value
from domain.proof.export import pack_line
from domain.table.aggregate import Table
from tests.support.exports import commits_of, compact, fields_of, revised, signed_again, verified


@pytest.fixture
def commits(game):
    return commits_of(game)


@pytest.fixture(params=["today's rules", "later rules", "no rules"])
def titles(title, request):
    """What holds without the rules must hold whichever the verifier has."""
    return {"today's rules": revised(title, 0), "later rules": revised(title), "no rules": {}}[
        request.param
    ]


def caught(game, commits, seq, cause, *titles):
    report = verified(signed_again(game, commits), *titles)
    assert (report.verdict, report.seq) == ("altered", seq)
    assert cause in report.reason


def last_draw(commits):
    return next(
        (commit["seq"], draw)
        for commit in reversed(commits)
        for draw in reversed(commit.get("draws", []))
        if draw[2] > 1
    )


def renumbered(commits):
    return [commit | {"seq": seq} for seq, commit in enumerate(commits, start=1)]


def test_signing_an_untouched_game_again_changes_nothing(game, commits):
    assert signed_again(game, commits) == game.export().rstrip()


def test_a_changed_draw_is_caught(game, commits, titles):
    seq, draw = last_draw(commits)
    draw[3] = (draw[3] + 1) % draw[2]
    caught(game, commits, seq, "the seed and nonces do not give", titles)


@pytest.mark.parametrize("step", [1, -1], ids=["skipped", "repeated"])
def test_a_true_draw_out_of_its_turn_is_caught(game, commits, titles, step):
    seq, draw = last_draw(commits)
    draw[1] += step
    draw[3] = draw_value(chance_key(game.table.seed, game.table.state.nonces), *draw[:3])
    caught(game, commits, seq, "skips or repeats a draw", titles)


@pytest.mark.parametrize("bound", [0, -1, 2**64 + 1])
def test_a_draw_with_an_impossible_bound_is_caught(game, commits, titles, bound):
    seq, draw = last_draw(commits)
    draw[2] = bound
    caught(game, commits, seq, "the seed and nonces do not give", titles)


def test_a_changed_nonce_is_caught_at_the_first_draws(game, commits, titles):
    commits[1]["command"]["nonce"] = commits[1]["events"][0]["nonce"]["value"] = "mine"
    first = next(commit["seq"] for commit in commits if commit.get("draws"))
    caught(game, commits, first, "the seed and nonces do not give", titles)


def test_a_nonce_added_during_play_is_caught(game, commits, titles):
    commits[9]["events"].append(commits[1]["events"][0])
    caught(game, commits, 10, "adds a nonce after play began", titles)


def test_a_seed_other_than_the_one_promised_is_caught(game, commits, titles):
    commits[0]["events"][0]["seed_hash"] = "00" * 32
    caught(game, commits, 1, "promised a seed", titles)


def test_an_end_that_reveals_another_seed_is_caught(game, commits, titles):
    commits[-1]["events"][-1]["seed"] = "00" * 32
    caught(game, commits, game.last, "reveals a seed", titles)


def test_a_second_opening_is_caught(game, commits, titles):
    commits[9]["events"].append(commits[0]["events"][0])
    caught(game, commits, 10, "opens once", titles)


def test_a_commit_dated_backwards_is_caught(game, commits, titles):
    commits[9]["at"] = commits[8]["at"] - 1
    caught(game, commits, 10, "dated before", titles)


def test_a_game_sealed_before_its_end_is_caught(game, commits, titles):
    caught(game, commits[:9], 10, "missing", titles)


def test_play_after_the_end_is_caught(game, commits, titles):
    caught(game, renumbered([*commits, commits[-1]]), game.last, "seal", titles)


@pytest.mark.parametrize("field", [b'"note":1,', b'"seat":9,', b" "])
def test_a_signed_commit_with_a_stray_field_is_caught(game, commits, titles, field):
    commits[9] = b"{" + field + compact(commits[9])[1:]
    caught(game, commits, 10, "not as a server writes it", titles)


def test_a_move_out_of_turn_is_caught(title, game, commits):
    table = Table(game.table.id, title, game.table.pack, game.table.seed)
    for entry in game.entries:
        idle = [seat for seat in table.state.players if not table.question(seat)]
        if idle and entry.commit.seat is not None:
            break
        table.fold(entry)
    commits[entry.commit.seq - 1]["seat"] = idle[0]
    caught(game, commits, entry.commit.seq, "the rules refuse its command")


def test_a_bot_moving_for_a_person_is_caught(game, commits):
    commits[9] = compact(commits[9]).replace(b',"command":', b',"by_bot":true,"command":', 1)
    caught(game, commits, 10, "TBL-2.1")


def test_a_move_slipped_in_is_caught(game, commits):
    extra = {key: value for key, value in commits[9].items() if key != "draws"}
    extra["command"] = {"type": "cheat"}
    caught(game, renumbered([*commits[:9], extra, *commits[9:]]), 10, "cannot have made commit 10")


def test_another_winner_is_caught(game, commits):
    commits[-1]["events"][-1]["winners"] = [0, 1]
    caught(game, commits, game.last, "other `events`")


def test_a_pinned_pack_that_is_no_pack_is_caught(game, commits):
    commits[0]["events"][0]["pack"] = hashlib.sha256(b"{}").hexdigest()
    header, _, *rest = signed_again(game, commits).splitlines(keepends=True)
    report = verified([header, pack_line(b"{}") + b"\n", *rest])
    assert (report.verdict, report.seq) == ("altered", 1)
    assert "cannot have made the pack" in report.reason


def test_a_vast_table_is_caught_under_any_revision(title, game, commits):
    commits[0]["events"][0]["terms"]["seats"] = 10**15
    caught(game, commits, 1, "more seats", revised(title))


JUNK = [
    b"[" * 5000 + b"]" * 5000,
    b"9" * 5000,
    b"9" * 18,
    b"-1",
    b"1e999",
    b'"\xff"',
    b"null",
    b"{}",
]


def test_signed_junk_in_any_field_gets_a_verdict(game, titles):
    rng = random.Random(6)
    for junk in JUNK * 12:
        commits = commits_of(game)
        n = rng.randrange(game.last)
        holder, key = rng.choice(list(fields_of(commits[n]["events"])))
        holder[key] = "JUNK"
        commits[n] = compact(commits[n]).replace(b'"JUNK"', junk)
        if commits[n] != game.entries[n].body:
            report = verified(signed_again(game, commits), titles)
            assert report.verdict != "sound", (n, key, junk[:20])
            assert len(report.reason) < 400
