"""The verdict on one commit: its hash, its draws, and its command decided again."""

from typing import Any

from domain.chance import chance_key, draw_value
from domain.commits import Commit
from domain.proof.replay import decide_again
from domain.proof.report import Altered
from projections.audit.history import Break, History
from projections.audit.report import Verdict


def judge(history: History, seq: int, *, in_full: bool) -> tuple[Verdict, str]:
    """Why the rules refuse a command can give it away, so only `in_full` says."""
    entry, today = history.entries[seq], history.table.title.revision
    commit, earlier = entry.commit, history.entries.get(seq - 1)
    if commit.revision < (earlier.commit.revision if earlier else 1):
        return "altered", "It names an earlier rules revision than the commit before it."
    if not _draws_hold(history, commit):
        return "altered", "It has a draw that the seed and the nonces do not give."
    if commit.revision > today:
        return "unchecked", (
            f"Its hash holds, but it was made under rules revision {commit.revision} and this"
            f" server has only {today}, so it could not be decided again."
        )
    try:
        difference = decide_again(history.at(seq - 1), entry)
    except Altered as fault:
        brief = "It was made under today's rules, but they decide it otherwise."
        return "altered", fault.reason if in_full else brief
    except Exception:  # today's rules never met the positions that other rules, or a forger, left
        return "unchecked", "Its hash holds, but today's rules fail on the position before it."
    if difference is None and seq == 1 and history.table.state.terms.origin:
        return "sound", "Its hash holds. The position that this fork inherits is taken as given."
    if difference is None:
        return "sound", "Decided again, it gives the very same events, and its hash holds."
    why = difference.reason if in_full else "the rules decide it otherwise"
    return "differs", (
        f"Its hash holds, and it stands as made under rules revision {commit.revision}."
        f" Under today's, {today}, {why}."
    )


def judge_broken(broken: Break, seq: int) -> tuple[Verdict, str]:
    if seq == broken.seq:
        return broken.verdict, f"Commit {seq} {broken.what}."
    return broken.verdict, f"It rests on commit {broken.seq}, which {broken.what}."


def _draws_hold(history: History, commit: Commit[Any, Any]) -> bool:
    key = chance_key(history.table.seed, history.at(commit.seq).state.chance_nonces())
    due = history.at(commit.seq - 1).state.draws
    for draw in commit.draws:
        if draw.index != due.get(draw.source, 0) or not 0 < draw.bound <= 1 << 64:
            return False
        if draw.value != draw_value(key, draw.source, draw.index, draw.bound):
            return False
        due[draw.source] = draw.index + 1
    return True
