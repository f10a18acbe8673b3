"""Draws, against values worked out here from the published recipe."""

import hashlib
import hmac
from collections import Counter
from itertools import permutations

import pytest

from domain.chance import Chance, Draw, chance_key, draw_value, seed_hash

KEY = bytes(range(32))


def block(source, index, attempt=0):
    digest = hmac.new(KEY, f"{source}\n{index}\n{attempt}".encode(), hashlib.sha256).hexdigest()
    return int(digest[:16], 16)


def rolls(chance, source, count=20):
    return [chance.below(source, 1000) for _ in range(count)]


def chi_squared(counts):
    expected = sum(counts.values()) / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_draw_is_the_hmac_of_its_source_and_index():
    assert rolls(Chance(KEY), "die") == [block("die", index) % 1000 for index in range(20)]


def test_the_key_mixes_the_hash_of_each_nonce_into_the_seed():
    message = (
        b"chance\n" + hashlib.sha256(b"one").digest() + hashlib.sha256("twø".encode()).digest()
    )
    assert chance_key(KEY, ["one", "twø"]) == hmac.new(KEY, message, hashlib.sha256).digest()


def test_the_published_hash_is_the_sha256_of_the_seed():
    assert seed_hash(b"abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_every_nonce_its_place_and_its_bounds_matter():
    nonces = [[], [""], ["a"], ["a", "b"], ["b", "a"], ["ab"], ["a", "c"]]
    assert len({chance_key(KEY, each) for each in nonces}) == len(nonces)


def test_a_number_that_would_favour_low_values_is_rejected():
    bound, retried = 2**63 + 1, 0
    for index in range(40):
        attempt = next(n for n in range(64) if block("die", index, n) < bound)
        assert draw_value(KEY, "die", index, bound) == block("die", index, attempt)
        retried += attempt > 0
    assert retried > 10


def test_a_die_is_uniform():
    chance = Chance(KEY)
    counts = Counter(chance.below("die", 6) for _ in range(6000))
    assert set(counts) == set(range(6))
    assert chi_squared(counts) < 20.5  # 5 degrees of freedom, p = 0.001


def test_a_sample_gives_every_order_equally_often():
    chance = Chance(KEY)
    counts = Counter(tuple(chance.sample("deck", "abc", 3)) for _ in range(3000))
    assert set(counts) == set(permutations("abc"))
    assert chi_squared(counts) < 20.5


def test_two_sources_are_uncorrelated():
    chance = Chance(KEY)
    counts = Counter((chance.below("red", 3), chance.below("blue", 3)) for _ in range(4500))
    assert len(counts) == 9
    assert chi_squared(counts) < 26.1  # 8 degrees of freedom, p = 0.001


def test_draws_from_one_source_cannot_steer_another():
    busy = Chance(KEY)
    rolls(busy, "deck", 7)
    assert rolls(busy, "die") == rolls(Chance(KEY), "die")


def test_a_command_goes_on_from_the_draws_before_it_and_lists_its_own():
    chance = Chance(KEY, {"die": 5})
    chance.below("die", 6)
    chance.pick("deck", "abc")
    chance.below("die", 6)
    assert chance.draws == [
        Draw("die", 5, 6, block("die", 5) % 6),
        Draw("deck", 0, 3, block("deck", 0) % 3),
        Draw("die", 6, 6, block("die", 6) % 6),
    ]


@pytest.mark.parametrize("bound", [0, -1, 2**64 + 1])
def test_a_draw_with_no_fair_answer_names_its_source(bound):
    with pytest.raises(ValueError, match="'deck'"):
        Chance(KEY).below("deck", bound)
