"""Checking an export with nothing but its bytes. See docs/export.md."""

from collections.abc import Iterator, Mapping, Sequence

from domain.proof.chain import Chain
from domain.proof.kept import weigh_receipts
from domain.proof.reading import export_rows, read_commit, read_header, read_pack, read_seal
from domain.proof.replay import Replay
from domain.proof.report import Altered, Contents, Finding, Report, Standing, Unreadable, Verdict
from domain.receipts import Receipt, SignatureCheck
from domain.title import Title
from domain.words import counted, quoted


def verify_export(
    data: bytes,
    titles: Mapping[str, Title],
    check: SignatureCheck,
    receipts: Sequence[Receipt] = (),
) -> Report:
    """Judge any bytes. Commits are checked in order, so the fault reported is the first."""
    try:
        rows = export_rows(data)
        chain = Chain(read_header(next(rows)), read_pack(next(rows, None)))
    except Unreadable as error:
        return Report("unreadable", str(error))
    except Altered as fault:
        return Report("altered", fault.reason, fault.seq)

    table, replay = chain.header.table, Replay(titles, chain.pack, chain.seed)
    try:
        seal, public_key = _follow(rows, chain, replay, check)
    except Altered as fault:
        named_key = chain.opened.public_key if chain.opened else None
        return Report("altered", fault.reason, fault.seq, table, named_key)

    findings = weigh_receipts(receipts, table, chain.hashes, public_key, check)
    verdict, reason, seq = (
        _rewritten(findings, chain) or _unproven(replay, findings) or _intact(replay, chain)
    )
    contents = None
    if replay.table and verdict in ("sound", "differs"):
        contents = Contents(replay.table, replay.entries, chain.header.texts, seal)
    return Report(
        verdict,
        reason,
        seq,
        table,
        public_key,
        checked=tuple(_checked(chain, replay)),
        unchecked=tuple(_unchecked(chain, replay, findings)),
        differences=tuple(replay.differences),
        findings=findings,
        contents=contents,
    )


def _follow(
    rows: Iterator[bytes], chain: Chain, replay: Replay, check: SignatureCheck
) -> tuple[Receipt, str]:
    """Check every line after the pack. Returns the seal and the key that signed it."""
    while not chain.ended:
        commit, body, hash = read_commit(next(rows, None), chain.seq + 1)
        opened = chain.add(commit, body, hash)
        replay.add(opened, commit.revision, body, hash)
    seal = read_seal(next(rows, None), chain.seq)
    chain.close(seal, opened.public_key, check)
    if next(rows, None) is not None:
        raise Altered(chain.seq, "Something has been added after the seal.")
    return seal, opened.public_key


_Ruling = tuple[Verdict, str, int | None]


def _seqs(findings: Sequence[Finding], standing: Standing) -> list[int]:
    return [each.receipt.seq for each in findings if each.standing == standing]


def _rewritten(findings: Sequence[Finding], chain: Chain) -> _Ruling | None:
    if seq := min(_seqs(findings, "contradicts"), default=None):
        kept = max((n for n in _seqs(findings, "agrees") if n < seq), default=0)
        where = f"commit {seq}" if kept + 1 == seq else f"one of commits {kept + 1} to {seq}"
        reason = f"The same key signed another history: it was rewritten at {where}."
        if restores := [n for n in chain.restores if kept < n <= seq]:
            reason += (
                f" Commit {restores[-1]} records a restore from a backup, which would do this."
            )
        return "altered", reason, seq
    if seq := min(_seqs(findings, "other_key"), default=None):
        reason = (
            f"The receipt for commit {seq} has another hash and was not signed by this file's key."
            " If it came from the server, the game was rewritten and signed with another key."
        )
        return "altered", reason, seq
    return None


def _unproven(replay: Replay, findings: Sequence[Finding]) -> _Ruling | None:
    if replay.stopped:
        return "unchecked", f"The file is as it was signed, but {replay.stopped}.", None
    if forged := _seqs(findings, "forged"):
        fault = f"the receipt for commit {forged[0]} is forged or damaged"
    elif findings and not _seqs(findings, "agrees"):
        fault = "no receipt is for this table"
    else:
        return None
    return "unchecked", f"The file is as it was signed, but {fault}.", None


def _intact(replay: Replay, chain: Chain) -> _Ruling:
    if not replay.differences:
        moves = "every move since the fork" if chain.origin else "every move"
        return "sound", f"The file is as it was signed, and {moves} follows the rules.", None
    moves = counted(len(replay.differences), "move")
    reason = f"The file is as it was signed, but today's rules differ on {moves} of earlier rules."
    return "differs", reason, replay.differences[0].seq


def _checked(chain: Chain, replay: Replay) -> Iterator[str]:
    yield f"the chain of {counted(chain.seq, 'commit')}, and the signature on its last hash"
    yield "the seed and the pack, against the hashes in commit 1"
    yield f"{counted(chain.draws.total(), 'draw')}, from the seed and the players' nonces"
    if texts := chain.header.texts:
        yield f"{counted(len(texts), 'text')} (names, and what was said in disputes)"
    if replay.table and replay.entries:
        title = replay.table.title
        yield (
            f"commits 1 to {len(replay.entries)}, decided again by"
            f" rules revision {title.revision} of {title.name}"
        )


def _unchecked(chain: Chain, replay: Replay, findings: Sequence[Finding]) -> Iterator[str]:
    if replay.stopped:
        yield f"whether commits {len(replay.entries) + 1} to {chain.seq} follow the rules"
    if chain.erased_texts:
        yield f"{counted(chain.erased_texts, 'text')} that the file leaves out"
    if origin := chain.origin:
        yield (
            f"the position that this fork inherits, said to be commit {origin.seq!s:.20} of table"
            f" {quoted(origin.table)}: it is taken as given"
        )
    if (kept := max(_seqs(findings, "agrees"), default=0)) < chain.seq:
        first = "commit" if kept + 1 == chain.seq else f"commits {kept + 1} to"
        yield (
            f"whether the key's holder rewrote {first} {chain.seq}:"
            " only a receipt kept from the game can show that"
        )
