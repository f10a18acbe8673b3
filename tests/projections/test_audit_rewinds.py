"""The audit of table business, and of stories that a rewind cuts through."""

from domain.games.thrones.commands import PlayCard
from domain.table import commands
from domain.table.texts import Hashed
from tests.support.audits import audit_last, figures
from tests.support.games.thrones import duel

REASON = Hashed("ab" * 32)


def business(war, seat, command):
    war.entries.append(war.table.execute(seat, command, war.table.state.at))


def undo(war, move):
    """A dispute that all agree with. Gives how many commits it took."""
    before = war.table.state.seq
    business(war, war.seat("lannister"), commands.Dispute(move, REASON))
    for seat in range(war.table.state.terms.seats):
        if war.table.state.disputes:
            business(war, seat, commands.AnswerDispute(before + 1, "rewind"))
    return war.table.state.seq - before


def refought():
    """Stark wins with Eddard; the cards are undone; Stark loses with the Blackfish."""
    war = duel("eddard_stark", "ser_jaime_lannister")
    revealed = war.table.state.seq
    commits = 3 + undo(war, revealed) + 2
    war.by("stark", PlayCard("blackfish"))
    war.by("lannister", PlayCard("ser_jaime_lannister"))
    return war, commits, revealed


def test_a_story_holds_both_tries_and_marks_the_undone_one():
    war, commits, _ = refought()
    last, first = (audit_last(war, commits, back).story for back in (0, commits - 1))
    assert first == last
    moves = [move for move in last.moves if move.move]
    assert [move.undone for move in moves] == [False, True, True, False, False]
    totals = [[n for _, n in figures(move.reckonings[0])] for move in moves if move.reckonings]
    assert totals == [[5, 3], [2, 3]]


def test_a_rewind_is_sound_and_shows_what_had_been_seen():
    war, commits, revealed = refought()
    audit = audit_last(war, commits, back=2)
    assert (audit.verdict, audit.move, audit.rewound.to) == ("sound", False, revealed - 2)
    [glimpse] = audit.rewound.seen
    assert (glimpse.seq, glimpse.by) == (revealed, None)
    assert any("(Stark) plays Eddard Stark" in event["text"] for event in glimpse.events)
    sealed = [event for event in glimpse.events if event["type"] == "card_sealed"]
    assert sealed and not any("value" in event["card"] for event in sealed)


def test_only_a_player_may_dispute_and_only_a_move_that_stands():
    war, commits, _ = refought()

    def disputable(back, viewer):
        return audit_last(war, commits, back, viewer).disputable

    assert disputable(0, 0)
    assert not any([disputable(0, "public"), disputable(2, 0), disputable(commits - 2, 0)])


def test_a_dispute_is_found_among_the_table_s_options_whatever_its_words():
    war = duel("eddard_stark", "ser_jaime_lannister")
    move = war.table.state.seq
    business(war, 0, commands.Dispute(move, REASON))
    audit = audit_last(war, 2, viewer=0)
    assert audit.verdict == "sound"
    assert [option.label for option in audit.choice.chosen] == [f"Dispute move {move}"]
