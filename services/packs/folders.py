"""Finding the packs in a folder: it is one game's, or holds a folder for each."""

from pathlib import Path
from typing import NamedTuple

from domain.games import TITLES
from domain.packs import Pack
from domain.title import Title
from domain.words import quoted
from services.packs.files import parse_json, read_text
from services.packs.loading import MANIFEST, data_files, load_pack, visible
from services.packs.mistakes import FaultyPack, Mistake, Unreadable
from services.packs.shapes import hint, known_as


class Found(NamedTuple):
    title: Title
    folder: Path
    pack: Pack


def find_packs(root: Path) -> tuple[list[Found], list[Mistake]]:
    """The sound packs, and the mistakes of the others."""
    found, mistakes, taken = [], [], dict[str, Path]()
    try:
        folders = _game_folders(root)
    except FaultyPack as error:
        return [], error.mistakes
    for folder in folders:
        try:
            title = _title_of(folder)
            if (other := taken.setdefault(title.id, folder)) != folder:
                problem = f"{other.name} is a pack for {title.name} too: keep only one here"
                raise FaultyPack([Mistake(folder, problem)])
            found.append(Found(title, folder, load_pack(title, folder)))
        except FaultyPack as error:
            mistakes += error.mistakes
    return found, mistakes


def load_packs(root: Path) -> dict[str, Pack]:
    """By game. Raises `FaultyPack` unless all are sound."""
    found, mistakes = find_packs(root)
    if mistakes:
        raise FaultyPack(mistakes)
    return {each.title.id: each.pack for each in found}


def _game_folders(root: Path) -> list[Path]:
    if not root.is_dir():
        problem = "this is a file: name its folder" if root.exists() else "there is no such folder"
        raise FaultyPack([Mistake(root, problem)])
    folders = [each for each in visible(root) if each.is_dir()]
    named = known_as(root.resolve().name, TITLES)
    if _manifest(root) or (data_files(root) and (named or not folders)):
        return [root]
    if not folders:
        raise FaultyPack([Mistake(root, "there is no pack here: `meadhall pack export` makes one")])
    return folders


def _manifest(folder: Path) -> Path | None:
    return next((file for file in data_files(folder) if file.name.lower() == MANIFEST), None)


def _title_of(folder: Path) -> Title:
    name = folder.resolve().name
    if manifest := _manifest(folder):
        try:
            match parse_json(read_text(manifest)):
                case {"game": str(name)}:
                    pass
                case _:
                    raise Unreadable('this must name the game, as {"game": "…"}')
        except Unreadable as error:
            raise FaultyPack([Mistake(manifest, str(error))]) from error
    if (game := known_as(name, TITLES)) is None:
        advice = "" if manifest else f", and no {MANIFEST} here names one"
        problem = f"there is no game {quoted(name)}{advice}. {hint(name, TITLES)}"
        raise FaultyPack([Mistake(manifest or folder, problem)])
    return TITLES[game]
