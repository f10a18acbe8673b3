"""Saying no, with the rule that says so."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

A = ParamSpec("A")
T = TypeVar("T")


class Refused(Exception):
    """A command is against a rule. The reason is for its sender alone."""

    def __init__(self, rule: str, reason: str) -> None:
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"

    def bare(self) -> "Refused":
        """A copy to keep past its `except`. A traceback would tie every frame into a cycle."""
        return Refused(self.rule, self.reason)


def passes(check: Callable[A, object], *args: A.args, **kwargs: A.kwargs) -> bool:
    """Run one of `decide`'s checks as a question, so that options never restate a rule."""
    try:
        check(*args, **kwargs)
    except Refused:
        return False
    return True


def chosen(value: T | None, what: str) -> T:
    """A field that a draft may leave open, but a move may not."""
    if value is None:
        raise Refused("TBL-2.3", f"This move is unfinished: choose {what}.")
    return value
