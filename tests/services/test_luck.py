"""The server's luck is random, and only the tests' own start-up code fixes it."""

import subprocess
import sys

from services.play import luck as servers_luck
from tests.support import luck
from tests.support.served import environment

DRAW = """
from types import SimpleNamespace as Some
from services.play import luck
table = Some(seed=b"seed", state=Some(seq=1))
print(*(luck.new_seed().hex() for _ in "ab"), *(luck.whim(table).below("", 2**64) for _ in "ab"))
"""


def drawn(**variables):
    luck.begin("one name")
    command = [sys.executable, "-P", "-c", DRAW]
    return subprocess.check_output(command, env=environment(**variables), text=True).split()


def test_no_seed_or_whim_comes_twice_whatever_the_variables_say():
    assert len({*drawn(PYTHONPATH=""), *drawn(PYTHONPATH="")}) == 8


def test_a_test_and_the_processes_that_it_starts_draw_by_its_name_and_a_count():
    first, second, whim, same_whim = drawn()
    luck.begin("one name")
    assert [servers_luck.new_seed().hex() for _ in range(2)] == [first, second]
    assert first != second
    assert whim == same_whim
    luck.begin("another name")
    assert servers_luck.new_seed().hex() != first
