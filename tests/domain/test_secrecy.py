import msgspec
import pytest

from domain.messages import Event
from domain.secrecy import ALL, PUBLIC, Secret, redact


class Traded(Event, frozen=True):
    price: int
    given: Secret[str]
    buried: Secret[str]


TRADE = Traded(3, Secret("axe", (0, 2)), Secret("gold"), rule="TBL-2.1")


@pytest.mark.parametrize(
    ("viewer", "given", "buried"),
    [
        (0, "axe", None),
        (1, None, None),
        (2, "axe", None),
        (PUBLIC, None, None),
        (ALL, "axe", "gold"),
    ],
)
def test_each_secret_is_shown_only_to_its_seats(viewer, given, buried):
    seen = redact(TRADE, viewer)
    assert (seen.price, seen.given.peek(), seen.buried.peek()) == (3, given, buried)


def test_a_redacted_secret_says_who_saw_it_and_nothing_more():
    assert msgspec.json.encode(redact(TRADE, 1).given) == b'{"seen_by":[0,2]}'


def test_a_redacted_secret_cannot_be_opened_and_the_original_still_can():
    with pytest.raises(LookupError, match="redacted"):
        redact(TRADE, PUBLIC).given.open()
    assert TRADE.given.open() == "axe"
