"""The audit of one commit: a pure function of the stream and of who asks. See docs/audit.md."""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from domain.commits import chain_salt
from domain.secrecy import Viewer, may_see, redact
from domain.table.matters import Role
from domain.table.texts import Texts
from projections.audit.choice import choice_of
from projections.audit.citations import cards_cited, rules_cited
from projections.audit.history import History
from projections.audit.luck import luck_of
from projections.audit.moves import rewound_by, score_changes, story_of, told_of, voice_of
from projections.audit.report import Audit
from projections.audit.verdict import judge, judge_broken


def audit_of(
    history: History, seq: int, asker: Viewer | Role, texts: Texts, rules: Mapping[str, str]
) -> Audit:
    """`rules` has the text of each of the game's and the table's, by id."""
    table, broken = history.table, history.broken
    viewer, entry = table.sees_as(asker, seq), history.entries.get(seq)
    seat = entry.commit.seat if entry else None
    privy = may_see(viewer) if seat is None else may_see(viewer, seat)
    if broken and seq >= broken.seq:
        verdict, reason = judge_broken(broken, seq)
    else:
        verdict, reason = judge(history, seq, in_full=privy)
    audit = Audit(
        table=table.id,
        game=table.title.id,
        status=table.state.status,
        latest=history.latest,
        asker=asker if isinstance(asker, int) else None,
        seq=seq,
        verdict=verdict,
        reason=reason,
        broken_at=broken.seq if broken else None,
        chain=history.link(seq),
        current_revision=table.title.revision,
        pack=table.pack.hash,
    )
    if entry is None:
        return audit
    try:
        return _explained(audit, history, asker, privy, texts, rules)
    except Exception:  # made-up events fail in any way, and the verdict must still be given
        return replace(audit, reason=f"{reason} Its events, or its story's, cannot be told.")


def _explained(
    audit: Audit,
    history: History,
    asker: Viewer | Role,
    privy: bool,
    texts: Texts,
    rules: Mapping[str, str],
) -> Audit:
    table, seq = history.table, audit.seq
    entry, viewer = history.entries[seq], table.sees_as(asker, seq)
    commit, seat = entry.commit, entry.commit.seat
    before, after = history.at(seq - 1), history.at(seq)
    told, story = told_of(history, seq, asker, texts), story_of(history, seq, asker, texts)
    moves, choice = [told, *(story.moves if story else ())], None
    if privy and seat is not None:
        choice = choice_of(before, seat, commit.command, voice_of(table, texts, seq - 1).names)
    playing = table.state.status == "playing" and asker in table.state.voters()
    final = after.state.status == "finished"
    audit = replace(
        audit,
        **asdict(told),
        revision=commit.revision,
        players=list(voice_of(table, texts, seq).names),
        choice=choice,
        scores=score_changes(before.scores(), after.scores(), final=final) if before.game else [],
        story=story,
        rewound=rewound_by(history, seq, asker, texts),
        disputable=playing and told.move and not told.undone,
        rules=rules_cited(moves, choice.question if choice else None, rules),
        cards=cards_cited(table, (redact(event, viewer) for event in commit.events), moves),
    )
    if table.state.status == "finished":
        salt, body = chain_salt(table.seed, seq).hex(), entry.body.decode(errors="replace")
        audit.chain = replace(audit.chain, salt=salt, body=body)
        audit.chance = luck_of(after, commit.draws)
    return audit
