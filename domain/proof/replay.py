"""Running stored commands through today's rules again."""

from collections.abc import Mapping

import msgspec

from domain.commits import Entry
from domain.packs import Pack
from domain.proof.reading import BAD_JSON, cause_of
from domain.proof.report import Altered, Difference
from domain.refusals import Refused
from domain.table.aggregate import Table
from domain.table.events import TableOpened
from domain.table.opening import game_events
from domain.table.outages import credited_in
from domain.title import Title
from domain.words import listed, quoted


def decide_again(table: Table, stored: Entry) -> Difference | None:
    """Decide the table's next commit afresh. Either way, the table then holds the stored one."""
    commit = stored.commit
    # A fork's position was reached at another table, and is taken as given.
    inherited = game_events([stored], table.state) if commit.seq == 1 else ()
    table.outages = credited_in(commit)
    try:
        fresh = table.propose(
            commit.seat, commit.command, commit.at, by_bot=commit.by_bot, inherited=inherited
        ).commit
    except Refused as refusal:
        reason = f"the rules refuse its command: {refusal}"
    else:
        fresh = msgspec.structs.replace(fresh, revision=commit.revision)
        if msgspec.json.encode(fresh) == stored.body:
            table.confirm(stored)
            return None
        ours, theirs = msgspec.to_builtins(fresh), msgspec.to_builtins(commit)
        fields = [f"`{name}`" for name in ours | theirs if ours.get(name) != theirs.get(name)]
        reason = f"the rules give other {listed(fields or ['bytes'])} for its command"
        table.abandon()
    if commit.revision < table.title.revision:
        table.fold(stored)
        return Difference(commit.seq, commit.revision, reason)
    raise Altered(commit.seq, f"Commit {commit.seq} was made under today's rules, but {reason}.")


class Replay:
    """An export's game, decided again for as long as this release knows its rules."""

    def __init__(self, titles: Mapping[str, Title], pack: bytes, seed: bytes) -> None:
        self.table: Table | None = None
        self.entries: list[Entry] = []
        self.differences: list[Difference] = []
        self.stopped: str | None = None
        """Why the commits after `entries` could not be decided again."""
        self._titles = titles
        self._pack = pack
        self._seed = seed

    def add(self, opened: TableOpened, revision: int, body: bytes, hash: str) -> None:
        if self.stopped:
            return
        title = self._titles.get(opened.terms.game)
        if title is None:
            self.stopped = f"this release does not have the game {quoted(opened.terms.game)}"
        elif revision > title.revision:
            self.stopped = (
                f"rules revision {revision!s:.20} of {title.name} is later than"
                f" this release's, {title.revision}"
            )
        else:
            try:
                self._decide(self.table or self._open(title, opened), body, hash)
            except Altered:
                raise
            except Exception as error:  # `apply` judges nothing, so made-up events fail in any way
                self._cannot_load(error, earlier=revision < title.revision)

    def _open(self, title: Title, opened: TableOpened) -> Table:
        if opened.terms.seats > max(variant.max_seats for variant in title.variants):
            raise Altered(1, f"Commit 1 opens more seats than {title.name} has.")
        self.table = Table(
            opened.table, title, Pack.decode(self._pack, title.components), self._seed
        )
        return self.table

    def _decide(self, table: Table, body: bytes, hash: str) -> None:
        entry = table.codec.entry(body, hash)
        if difference := decide_again(table, entry):
            self.differences.append(difference)
        self.entries.append(entry)

    def _cannot_load(self, error: Exception, *, earlier: bool) -> None:
        seq = len(self.entries) + 1
        what = f"commit {seq}" if self.table else "the pack"
        cause = cause_of(error) if isinstance(error, BAD_JSON) else type(error).__name__
        if not earlier:
            raise Altered(seq, f"Today's rules cannot have made {what}: {cause}.") from error
        self.stopped = f"{what}, made under earlier rules, does not load in this release: {cause}"
