"""What can happen: each fact, its effect on the state, and its sentence in the log."""

from domain.games.feudum.events import (
    combat,
    dawn,
    guilds,
    land,
    rounds,
    setup,
    supplies,
    travel,
    writs,
)
from domain.messages import Event, defined_in

EVENTS = defined_in(Event, setup, rounds, supplies, travel, land, writs, combat, guilds, dawn)
