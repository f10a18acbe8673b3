"""What may happen to an export on its way to a verifier. Both verifiers are tested on these."""

import json
import random

from tests.support.exports import compact, fields_of

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "crlf twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n\n")).encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "names unescaped": lambda text: text.replace("\\u00c5", "Å").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}

NOT_EXPORTS = [
    (b"", "empty"),
    (b" \r\n", "empty"),
    (b"<!doctype html>", "not a Meadhall export"),
    (b'{"status":404}', "not a Meadhall export"),
    (b"[" * 100_000, "not a Meadhall export"),
    (b'{"format":' + b"9" * 100_000 + b"}", "not a Meadhall export"),
    (b"\xff\xfe" + random.Random(4).randbytes(5001), "not a Meadhall export"),
    (random.Random(5).randbytes(5000), "not a Meadhall export"),
    (b'{"meadhall":"export","format":2,"news":[]}\n', "format 2, from a later release"),
]
"""Each with a part of the reason for refusing it."""


def seq_of(index, game):
    """Header and pack belong to the first commit, and the seal to the last."""
    return min(max(index - 1, 1), game.last)


def another(value, rng):
    match value:
        case bool():
            return not value
        case int():
            return value - rng.randint(1, 3)
        case str() if value:
            n = rng.randrange(len(value))
            return value[:n] + rng.choice("0123456789abcdef".replace(value[n], "")) + value[n + 1 :]
        case list():
            return [*value, 0]
        case dict():
            return value | {"extra": 0}
    return 0


def one_field_edits(game, each, only=None):
    """`each` seeded edits of a line, as (its index, the new line, the seq to be blamed)."""
    lines, rng = game.lines(), random.Random(2)
    for n in (only or [*range(len(lines))]) * each:
        parsed = json.loads(lines[n])
        holder, key = rng.choice(list(fields_of(parsed)))
        kept = parsed["texts"] if n == 0 else {}
        texts = [int(seq) for seq, text in kept.items() if holder is text]
        erasing = holder is kept  # which is allowed, and reported
        if rng.random() < 0.2 and not erasing:
            del holder[key]
            texts = []
        else:
            holder[key] = another(holder[key], rng)
        yield n, compact(parsed) + b"\n", texts[0] if texts else seq_of(n, game)
