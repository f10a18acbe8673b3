"""The replay read model: a keyframe every so many commits, from which any frame is folded."""

from typing import Final

KEYFRAME_SPAN: Final = 64


def is_keyframe(seq: int) -> bool:
    return seq % KEYFRAME_SPAN == 0


def keyframe_before(seq: int) -> int:
    """The latest keyframe at or before `seq`. Keyframe 0 is the table before it opened."""
    return seq - seq % KEYFRAME_SPAN
