"""`meadhall verify`: check an export offline."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from domain.games import TITLES
from domain.proof.kept import read_receipts
from domain.proof.reading import SIZE_LIMIT
from domain.proof.report import Contents, Report, Standing, Unreadable, Verdict, fingerprint
from domain.proof.verify import verify_export
from domain.receipts import Receipt
from domain.words import counted, quoted
from services.signing import signature_holds

_OUTCOMES: dict[Verdict, tuple[int, str]] = {
    "sound": (0, "Sound"),
    "altered": (1, "Altered"),
    "unreadable": (2, "Unreadable"),
    "unchecked": (2, "Not fully checked"),
    "differs": (3, "Intact, but differs"),
}
_STANDINGS: dict[Standing, str] = {
    "agrees": "Signed by this key, and agreeing with the file",
    "contradicts": "Signed by this key, and contradicting the file",
    "other_key": "Not signed by this key, and contradicting the file",
    "forged": "Forged or damaged, and proving nothing",
    "foreign": "For another table, and ignored",
}
_MOST_LISTED = 10


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@click.option(
    "--receipt",
    "receipt_files",
    type=click.Path(path_type=Path, allow_dash=True),
    multiple=True,
    envvar="MEADHALL_RECEIPT",
    show_envvar=True,
    help="A file of receipts kept during the game, to hold against the export. Repeatable.",
)
def verify(file: Path, receipt_files: Sequence[Path]) -> None:
    """Check a finished game's export, with no server. FILE may be - for standard input.

    \b
    Exit codes:
      0  sound
      1  altered or cut short
      2  unreadable, or not all of it could be checked
      3  intact, but today's rules differ on moves made under earlier ones
    """
    try:
        receipts = [receipt for path in receipt_files for receipt in _receipts_in(path)]
        report = verify_export(read_file(file), TITLES, signature_holds, receipts)
    except Unreadable as error:
        report = Report("unreadable", str(error))
    for line in _lines(report):
        click.echo(printable(line))
    raise click.exceptions.Exit(exit_code(report))


def exit_code(report: Report) -> int:
    return _OUTCOMES[report.verdict][0]


def headline(report: Report) -> str:
    where = "" if report.seq is None else f" at seq {report.seq}"
    return f"{_OUTCOMES[report.verdict][1]}{where}. {report.reason}"


def read_file(path: Path) -> bytes:
    """No more than it takes to see that a file is too large."""
    try:
        with click.open_file(path, "rb") as stream:
            return bytes(stream.read(SIZE_LIMIT + 1))
    except OSError as error:
        raise Unreadable(f"Cannot read {path}: {error.strerror}.") from error


def _receipts_in(path: Path) -> list[Receipt]:
    data = read_file(path)
    try:
        return read_receipts(data)
    except Unreadable as error:
        raise Unreadable(f"--receipt {path}: {error}") from error


def _lines(report: Report) -> Iterator[str]:
    yield headline(report)
    if report.table is not None:
        yield f"Table: {quoted(report.table)}"
    if report.public_key is not None:
        yield f"Key fingerprint: {fingerprint(report.public_key)}"
    if report.contents:
        yield from _section("Players", list(_players(report.contents)))
    yield from _section("Checked", report.checked)
    yield from _section("Not checked", report.unchecked)
    differences = [
        f"seq {each.seq} (revision {each.revision}): {each.reason}" for each in report.differences
    ]
    yield from _section("Under today's rules", differences)
    yield from _section("Receipts", list(_receipts(report)))


def _players(contents: Contents) -> Iterator[str]:
    state, totals = contents.table.state, contents.table.totals()
    for (seat, player), total in zip(sorted(state.players.items()), totals, strict=False):
        name = contents.texts.get(player.joined)
        who = f"the bot {quoted(player.bot)}" if player.bot else "name left out"
        won = ", winner" if seat in state.winners else ""
        yield f"seat {seat}: {quoted(name.text) if name else who}, {counted(total, 'point')}{won}"


def _receipts(report: Report) -> Iterator[str]:
    for standing, words in _STANDINGS.items():
        seqs = sorted(each.receipt.seq for each in report.findings if each.standing == standing)
        if seqs:
            span = seqs[0] if seqs[0] == seqs[-1] else f"{seqs[0]} to {seqs[-1]}"
            yield f"{words}: {counted(len(seqs), 'receipt')}, seq {span}"


def _section(heading: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        yield f"{heading}:"
    for item in items[:_MOST_LISTED]:
        yield f"  - {item}"
    if len(items) > _MOST_LISTED:
        yield f"  - and {len(items) - _MOST_LISTED} more"


def printable(line: str) -> str:
    """Text from the file must not move the cursor, start a line or turn the writing round."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in line)
