"""The `standard` bot."""

from domain.bots import random_bot as standard_bot

__all__ = ["standard_bot"]
