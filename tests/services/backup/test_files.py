import stat

import pytest

from services.backup import files


def test_a_file_appears_only_when_whole_and_only_for_its_owner(path):
    path.write_bytes(b"old")
    with pytest.raises(InterruptedError), files.appearing(path) as file:
        file.write(b"half")
        raise InterruptedError
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"old")

    with files.appearing(path) as file:
        file.write(b"new")
        file.flush()
        assert path.read_bytes() == b"old"
        assert stat.S_IMODE(next(path.parent.glob(".*")).stat().st_mode) == 0o600
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", 0o600)


def test_what_a_killed_backup_left_is_cleared_but_not_one_under_way(path):
    path.with_name(".meadhall-00.partial").write_bytes(b"left")
    with files.appearing(path) as first:
        first.write(b"first")
        first.flush()
        with files.appearing(path.with_name("second")):
            pass
    assert sorted(each.name for each in path.parent.iterdir()) == [path.name, "second"]


def test_a_folder_keeps_the_newest_and_whatever_else_is_in_it(tmp_path):
    times = [1_750_000_000_007 + 999 * n for n in range(4)]
    dated = [tmp_path / files.dated_name(at) for at in times]
    for path in (*dated, own := tmp_path / "meadhall-mine.backup"):
        path.touch()
    assert dated[0].name == "meadhall-20250615T150640.007Z.backup"
    assert [files.time_of(path) for path in files.dated_in(tmp_path)] == times

    files.prune(tmp_path, 2, newest=dated[0])
    assert set(tmp_path.iterdir()) == {dated[0], dated[3], own}
