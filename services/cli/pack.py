"""`meadhall pack`: correcting a game's components from the box."""

import shlex
from pathlib import Path

import click

from domain.games import TITLES
from domain.words import counted, listed, quoted
from services.catalogue import offered_pack
from services.cli import flags
from services.packs.export import export_pack
from services.packs.folders import Found, find_packs
from services.packs.loading import unsaved_workbooks
from services.packs.mistakes import FaultyPack
from services.packs.showing import pack_info
from services.packs.trial import trials


@click.group()
def pack() -> None:
    """Correct a game's cards and numbers from your own box."""


@pack.command()
@click.argument("game")
@click.argument("folder", metavar="[DIR]", type=flags.folder, required=False)
@flags.flag("--out", type=flags.folder, metavar="DIR", help="The same as DIR.")
@flags.packs("Export the corrected pack in this folder, not the shipped one.")
def export(game: str, folder: Path | None, out: Path | None, packs: Path | None) -> None:
    """Write GAME's pack as files to edit, into DIR or else ./packs/GAME."""
    if (title := TITLES.get(game)) is None:
        raise click.UsageError(f"There is no game {quoted(game)}: choose {listed(TITLES, 'or')}.")
    if folder and out and folder != out:
        raise click.UsageError("Name one folder, either as DIR or with --out.")
    folder, corrected = folder or out or Path("packs", title.id), flags.corrected_packs(packs)
    try:
        files = export_pack(title, offered_pack(title, corrected), folder)
    except FileExistsError:
        raise click.ClickException(
            f"{folder} is already in use, and nothing was written: name a new or empty folder."
        ) from None
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from error
    which = "corrected" if title.id in corrected else "shipped"
    click.echo(f"Wrote the {which} pack of {title.name} to {folder}: {listed(files)}.")
    click.echo(f"Edit it, then run: meadhall pack check {shlex.quote(str(folder))}")


@pack.command()
@click.argument("folder", metavar="DIR", type=flags.folder)
@flags.flag(
    "--games",
    type=click.IntRange(1, 10**6),
    metavar="N",
    default=6,
    help="Trial games for each variant and seat count.",
)
@flags.flag(
    "--seconds",
    type=click.IntRange(0, 10**6),
    metavar="N",
    default=30,
    help="After about this long for a pack, each of those gets only its first game.",
)
def check(folder: Path, games: int, seconds: int) -> None:
    """List every mistake in DIR, which is a pack or a folder of them, and let bots try it."""
    found, mistakes = find_packs(folder)
    sound = [_try(each, games, seconds) for each in found]
    if mistakes:
        click.echo(FaultyPack(mistakes))
    if mistakes or not all(sound):
        raise click.exceptions.Exit(1)
    click.echo(f"Ready to play: meadhall serve --packs {shlex.quote(str(folder))}")


def _try(found: Found, games: int, seconds: int) -> bool:
    info, sound = pack_info(found.title, found.pack), True
    click.echo(f"{found.title.name}, in {found.folder}")
    click.echo(f"  Pack {info.hash} ({'corrected' if info.corrected else 'as shipped'})")
    click.echo(f"  Still stand-ins: {info.bases['standin']} of {counted(info.records, 'record')}")
    for workbook in unsaved_workbooks(found.folder):
        click.echo(f"  Note: {workbook.name} is not read. Save any changes in it as CSV.")
    for terms, finished, failure in trials(found.title, found.pack, games, seconds):
        outcome = f"FAILED: {failure}" if failure else f"{counted(finished, 'game')} played out"
        click.echo(f"  {terms.variant}, {counted(terms.seats, 'seat')}: {outcome}")
        sound &= failure is None
    return sound
