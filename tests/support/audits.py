"""Audits with no server."""

from domain.games import TITLES
from projections.audit import audit_of
from projections.audit.history import History
from services.catalogue import TABLE_PACKAGE, rule_texts
from tests.support.tables import restored


def history_of(start, entries):
    """`start` is a table just before the entries, and is left as it is."""
    return History(restored(start), [(entry.body, entry.hash) for entry in entries])


def audited(history, seq, viewer="public"):
    rules = rule_texts(TABLE_PACKAGE) | rule_texts(TITLES[history.table.title.id].package)
    return audit_of(history, seq, viewer, {}, rules)


def audit_last(scenario, moves=1, back=0, viewer="public"):
    """Takes in a scenario's last `moves`, and audits the one that is `back` from the end."""
    seq = scenario.table.state.seq
    history = history_of(scenario.table.as_of(seq - moves), scenario.entries[-moves:])
    return audited(history, seq - back, viewer)


def titled(audit, title):
    [found] = [each for each in audit.reckonings if each.title.startswith(title)]
    return found


def figures(reckoning):
    """For each sum, its amounts and then its total."""
    return [([term.amount for term in sum.terms], sum.total) for sum in reckoning.sums]
