"""Facts about the table rather than its game."""

from domain.messages import Event, defined_in
from domain.table.events import disputes, history, life, motions, restores, seats, time
from domain.table.events.life import GameEnded, GameStarted, TableOpened
from domain.table.events.seats import BotSeated, SeatForfeited, SeatTaken
from domain.table.events.time import TimeRanOut

TABLE_EVENTS = defined_in(Event, life, seats, time, history, motions, disputes, restores)

__all__ = [
    "TABLE_EVENTS",
    "BotSeated",
    "GameEnded",
    "GameStarted",
    "SeatForfeited",
    "SeatTaken",
    "TableOpened",
    "TimeRanOut",
]
