import pytest

from services.workers.pace import LONGEST_PAUSE, Pace


def steady(pace, rate, seconds=5):
    return [pace.pause_after(1, n / rate) for n in range(rate * seconds)][-1]


@pytest.mark.parametrize(("rate", "pause"), [(150, 0.008), (375, 0.05), (750, 0.2), (4000, 0.2)])
def test_the_pause_goes_by_the_square_of_a_steady_rate(rate, pause):
    assert steady(Pace(), rate) == pytest.approx(pause, rel=0.02)


def test_a_chance_cluster_is_not_taken_for_a_rush():
    pace = Pace()
    steady(pace, 300)

    assert pace.pause_after(15, 5.001) < LONGEST_PAUSE / 4


def test_a_rush_is_forgotten_after_a_rest():
    pace = Pace()
    steady(pace, 4000)

    assert pace.pause_after(1, 10) < 0.001
