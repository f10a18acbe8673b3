"""Games end, keep their invariants, and can be had again from their commits."""

from tests.support.conformance.playthroughs import playthroughs, positions, stored
from tests.support.tables import position


def check_games_end(subject):
    for game in playthroughs(subject):
        state = game.table.state
        why = "it is still going" if state.waiting_on else "nobody is asked to move"
        assert state.status == "finished", f"{game.name} does not end: {why} at commit {state.seq}"
        assert len(state.scores) == state.terms.seats, f"{game.name} lacks a score for each seat"
        assert set(state.winners) <= set(state.players), f"{game.name} is won by an empty seat"


def check_invariants(subject):
    for game in playthroughs(subject):
        assert not game.broken, f"{game.name} breaks an invariant at {game.broken[0]}"


def check_folding(subject):
    for game in playthroughs(subject):
        seq = game.diverged_at
        assert seq is None, f"{game.name}: the events of commit {seq} do not give the live state"


def check_snapshots(subject):
    """From a snapshot, the next command decides the same, and the rest fold to the same end."""
    followed = set()
    for at in positions(subject):
        table, commit = at.table(), at.next.commit
        again = table.execute(commit.seat, commit.command, commit.at, by_bot=commit.by_bot)
        assert again.body == at.next.body, f"{at}: a snapshot decides the next move differently"
        if at.game not in followed:
            followed.add(at.game)
            table = at.table()
            for entry in at.game.entries[at.seq :]:
                table.fold(stored(table, entry))
            same = position(table) == position(at.game.table)
            assert same, f"{at}: a snapshot and the later commits do not give the live state"
