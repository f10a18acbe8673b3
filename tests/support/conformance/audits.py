"""Every move audits as sound, its sums add up, and its audit shows nobody a secret."""

from itertools import islice
from random import Random

import msgspec

from domain.messages import Voice
from domain.secrecy import PUBLIC, redact
from projections.audit.moves import UNEXPLAINED, reckon
from tests.support.audits import audited, history_of
from tests.support.conformance.moves import explore, refusal_of
from tests.support.conformance.playthroughs import playthroughs, positions
from tests.support.conformance.secrecy import twins
from tests.support.tables import restored


def check_moves_audit_as_sound(subject):
    for at in positions(subject):
        audit = audited(history_of(at.table(), [at.next]), at.seq + 1, at.next.commit.seat)
        assert audit.verdict == "sound", f"{at}: {audit.reason}"
        way = audit.choice.chosen
        assert way and way[-1].command == at.next.commit.command, f"{at}: no way to the move"
        assert way[0] in audit.choice.options and all(step.draft for step in way[:-1])
        assert {rule.id for rule in audit.rules} <= subject.rules, f"{at}: cites an unknown rule"


def check_sums_add_up(subject):
    for game in playthroughs(subject):
        table = game.blank()
        say = Voice([f"Seat {seat}" for seat in range(subject.terms.seats)], table.pack.components)
        for entry in game.entries:
            for reckoning in reckon(table, entry, PUBLIC, say):
                where = f"{game.name}, commit {entry.commit.seq}: {reckoning}"
                terms = [term for sum in reckoning.sums for term in sum.terms]
                assert UNEXPLAINED not in [term.text for term in terms], where
                assert {reckoning.rule, *(n.rule for n in terms if n.rule)} <= subject.rules, where
            table.confirm(entry)


def check_audits_show_no_secret(subject):
    """In the twin world, another seat may also have made another move that looks the same."""
    compared = 0
    for at, viewer, table, twin in islice(twins(subject), 0, None, 2):
        seat, played = at.next.commit.seat, at.next.commit.command
        options = [] if seat == viewer else explore(twin, seat, twin.options(seat), Random(0), 2)
        for command in [*(each.command for each in options if not each.draft), played]:
            if refusal_of(twin, seat, command):
                continue
            other = restored(twin).execute(seat, command, at.next.commit.at, by_bot=True)
            if _seen(at.next, viewer) == _seen(other, viewer):
                one, two = _audit(table, at.next, viewer), _audit(twin, other, viewer)
                for key, value in one.items():
                    assert value == two[key], f"{at}, for {viewer}: {key} depends on a secret"
                compared += 1
                break
    assert compared, "no two worlds were compared"


def _seen(entry, viewer):
    """The last commit opens everything."""
    events = [redact(event, viewer) for event in entry.commit.events]
    return events if entry.commit.waiting_on else object()


def _audit(table, entry, viewer):
    audit = msgspec.to_builtins(audited(history_of(table, [entry]), entry.commit.seq, viewer))
    assert audit["events"], audit["reason"]
    del audit["chain"]["hash"]  # it is salted
    return audit
