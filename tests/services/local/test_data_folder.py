import errno
import stat
from pathlib import Path

import pytest

from services.local.errors import CannotStart
from services.local.folder import DataFolder, FolderInUse


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_one_claim_keeps_out_another_until_it_ends(tmp_path):
    (tmp_path / "alias").symlink_to("data")
    same = DataFolder(tmp_path / "alias")
    with DataFolder(tmp_path / "data").claimed(), pytest.raises(FolderInUse), same.claimed():
        pass
    with same.claimed():
        pass


@pytest.mark.parametrize(("others", "expected"), [([], 0o700), (["notes.txt"], 0o755)])
def test_the_games_are_private_but_a_folder_of_other_things_keeps_its_mode(
    tmp_path, others, expected
):
    tmp_path.chmod(0o755)
    for name in others:
        (tmp_path / name).touch()
    with DataFolder(tmp_path).claimed():
        assert (mode(tmp_path), mode(tmp_path / "redis")) == (expected, 0o700)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("file", "is not a folder"), ("file/below", "Not a directory"), ("x" * 300, "too long")],
)
def test_what_cannot_be_a_folder_is_refused(tmp_path, name, cause):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(CannotStart, match=cause), DataFolder(tmp_path / name).claimed():
        pass
    assert (tmp_path / "file").read_text() == "mine"


def test_an_unwritable_folder_is_refused(tmp_path, monkeypatch):
    def denied(*_, **__):  # a mode would not stop root
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "mkdir", denied)
    with pytest.raises(CannotStart, match="Permission denied"), DataFolder(tmp_path).claimed():
        pass
