"""The `standard` bot."""

from domain.games.feudum.bot.answers import standard_bot

__all__ = ["standard_bot"]
