"""Small pieces of English for labels, refusals and the log."""

from collections.abc import Iterable, Sequence


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the names within a text alone."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 card`, `3 cards`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = list(items) or ["nothing"]
    return f"{', '.join(most)} {joint} {last}" if most else last


def tallied(names: Iterable[str]) -> str:
    """`Forest (2) and Ice`."""
    counts: dict[str, int] = {}
    for name in names:
        counts[name] = counts.get(name, 0) + 1
    return listed([name if n == 1 else f"{name} ({n})" for name, n in counts.items()])


def numbered(name: str, kinds: Sequence[object], index: int) -> str:
    """The name of one of `kinds`: `Brewery`, or `Brewery 2` for the second of several."""
    kind = kinds[index]
    return f"{name} {kinds[: index + 1].count(kind)}" if kinds.count(kind) > 1 else name


def seated(seat: int) -> str:
    """`Seat 2`. The rules know no names, so a label says this, and is shown with the name."""
    return f"Seat {seat + 1}"


def quoted(text: object, limit: int = 40) -> str:
    """Somebody's input, short enough to repeat in an error."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "…")


def abridged(error: Exception, limit: int = 200) -> str:
    """A decoder's message, which quotes a bad value whole and names its place last."""
    text, half = str(error), limit // 2
    return text if len(text) <= limit else f"{text[:half]}…{text[-half:]}"
