"""Time for which nobody could reach the server does not count against anybody."""

from collections.abc import Iterable
from typing import Any

from domain.commits import Commit
from domain.table.decision import Decision
from domain.table.events.time import OutageCredited
from domain.table.quiet import Stretch


def credit(decision: Decision, outages: Iterable[Stretch]) -> None:
    """Only what lies after the latest commit is credited, and so nothing is credited twice."""
    state = decision.state
    for start, end in outages:
        since, until = max(start, state.at), min(end, decision.at)
        if since < until and state.next_due() is not None:
            decision.emit(OutageCredited(since, until, rule="TBL-9.8"))


def credited_in(commit: Commit[Any, Any]) -> list[Stretch]:
    """Like a commit's time, its outages are the server's word."""
    return [(each.since, each.until) for each in commit.events if isinstance(each, OutageCredited)]
