"""A game and a verifier from different releases."""

from msgspec import structs

from domain.refusals import Refused
from tests.support.exports import commits_of, revised, signed_again, verified


def forbidding(title, kind):
    class Fixed(title.game):
        def handle(self, seat, command):
            super().handle(seat, command)
            if isinstance(command, kind):
                raise Refused("TBL-2.1", "The fix forbids this.")

    return Fixed


def with_revisions(game, revision_of):
    return signed_again(game, [c | {"revision": revision_of(c["seq"])} for c in commits_of(game)])


def test_a_new_revision_that_changes_none_of_these_moves_is_sound(title, game):
    assert verified(game.export(), revised(title)).verdict == "sound"


def test_a_fix_that_forbids_a_move_lists_each_one_and_goes_on(title, game):
    kind = type(game.entries[9].commit.command)
    seqs = [entry.commit.seq for entry in game.entries if type(entry.commit.command) is kind]
    report = verified(game.export(), revised(title, game=forbidding(title, kind)))
    assert (report.verdict, report.seq) == ("differs", seqs[0])
    assert [(d.seq, d.revision) for d in report.differences] == [(n, title.revision) for n in seqs]
    assert "The fix forbids this" in report.differences[0].reason
    assert report.contents.table.snapshot() == game.table.snapshot()


def test_a_fix_that_emits_other_events_differs_and_keeps_the_stored_ones(title, game):
    class Fixed(title.game):
        def start(self, chance):
            return [structs.replace(event, rule="TBL-1.3") for event in super().start(chance)]

    report = verified(game.export(), revised(title, game=Fixed))
    assert (report.verdict, [d.seq for d in report.differences]) == ("differs", [max(game.names)])
    assert report.contents.entries == game.entries


def test_the_same_difference_under_todays_revision_is_altered(title, game):
    kind = type(game.entries[9].commit.command)
    first = next(entry.commit.seq for entry in game.entries if type(entry.commit.command) is kind)
    report = verified(game.export(), revised(title, 0, game=forbidding(title, kind)))
    assert (report.verdict, report.seq) == ("altered", first)


def test_a_revision_may_rise_during_a_game(title, game):
    data = with_revisions(game, lambda seq: title.revision + (seq >= 10))
    assert verified(data, revised(title)).verdict == "sound"


def test_a_revision_that_goes_down_is_altered(title, game):
    report = verified(with_revisions(game, lambda seq: title.revision + (seq < 10)), revised(title))
    assert (report.verdict, report.seq) == ("altered", 10)


def test_a_revision_before_the_first_excuses_nothing(game):
    report = verified(with_revisions(game, lambda seq: 0))
    assert (report.verdict, report.seq) == ("altered", 1)


def test_moves_of_a_later_revision_are_reported_as_not_checked(title, game):
    report = verified(with_revisions(game, lambda seq: title.revision + (seq >= 10)))
    assert (report.verdict, report.contents) == ("unchecked", None)
    assert "later than this release's" in report.reason
    assert report.checked[-1].startswith("commits 1 to 9, decided again")
    assert f"whether commits 10 to {game.last} follow the rules" in report.unchecked


def test_an_unknown_game_is_checked_as_far_as_it_can_be_without_rules(title, game):
    report = verified(game.export(), {})
    assert (report.verdict, report.contents) == ("unchecked", None)
    assert f"does not have the game '{title.id}'" in report.reason
    draws = sum(len(entry.commit.draws) for entry in game.entries)
    assert f"{draws} draws, from the seed and the players' nonces" in report.checked
    assert not any("decided again" in line for line in report.checked)
    assert f"whether commits 1 to {game.last} follow the rules" in report.unchecked


def test_an_earlier_commit_that_does_not_load_is_reported_as_not_checked(title, game):
    commits = commits_of(game)
    commits[9]["events"].append({"type": "forgotten"})
    report = verified(signed_again(game, commits), revised(title))
    assert (report.verdict, report.contents) == ("unchecked", None)
    assert f"whether commits 10 to {game.last} follow the rules" in report.unchecked
