"""Whatever a pack's files hold, loading gives a pack or mistakes that name a file."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games import TITLES
from domain.packs import Pack
from services.packs.folders import find_packs
from services.packs.loading import data_files
from tests.support.fuzzing import seeded, spliced
from tests.support.packs import exported, rows_of, save

PIECES = [b"\n", b",", b'"', b"\0", b"\xff\xfe", b"\\ud800", b"[" * 5000, b"9" * 5000, b"NaN"]
CELLS = st.text(max_size=12) | st.sampled_from(
    ["", "-1", "0", "999999999", "9" * 5000, "1e999", "nan", "²", "(" * 5000, "a: b: c", "{}"]
)


@pytest.mark.parametrize("game", TITLES)
def test_a_damaged_pack_is_loaded_or_its_mistakes_are_named(tmp_path, game):
    folder, faulty = exported(tmp_path, game), set()
    files = {file: file.read_bytes() for file in data_files(folder)}

    @seeded(8)
    @given(st.randoms(use_true_random=True), st.data())
    def load(rng, data):
        file = rng.choice(list(files))
        if file.suffix == ".csv" and rng.random() < 0.6:
            rows = rows_of(file)
            row = rng.choice(rows)
            row[rng.randrange(len(row))] = data.draw(CELLS)
            save(file, rows)
        else:
            file.write_bytes(data.draw(spliced(files[file], PIECES)))
        try:
            found, mistakes = find_packs(folder)
        finally:
            file.write_bytes(files[file])
        assert bool(found) != bool(mistakes)
        for mistake in mistakes:
            assert mistake.file in (folder, *files)
            assert 0 < len(str(mistake).encode()) < 2000
        for title, _, pack in found:
            assert Pack.decode(pack.body, title.components).hash == pack.hash
        faulty.add(bool(mistakes))

    load()
    assert True in faulty
