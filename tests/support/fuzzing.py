"""Hypothesis with the same examples on every run. FUZZ_TIMES=50 makes fifty times as many."""

import os

import hypothesis
from hypothesis import HealthCheck, Phase
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

TIMES = int(os.environ.get("FUZZ_TIMES", "1"))

# It would also draw constants from whichever of our modules earlier tests happen to have loaded.
providers._get_local_constants = lambda: providers._local_constants

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 70)
    | st.integers()
    | st.sampled_from([10**9, 2**63, 10**30, 1e308, 0.5])
    | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


def seeded(examples, seed=1):
    """Goes above `given`. A hang meets pytest's time-out."""
    settings = hypothesis.settings(
        max_examples=examples * TIMES,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: hypothesis.seed(seed)(settings(test))


@st.composite
def spliced(draw, data, pieces):
    """These bytes, with a stretch replaced by noise or by one of `pieces`."""
    start = draw(st.randoms(use_true_random=True)).randrange(len(data) + 1)
    end = start + draw(st.sampled_from([0, 1, 2, 9, 200, len(data)]))
    return data[:start] + draw(st.binary(max_size=6) | st.sampled_from(pieces)) + data[end:]
