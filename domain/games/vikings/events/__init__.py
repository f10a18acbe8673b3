"""What can happen: each fact, its effect on the state, and its sentence in the log."""

from domain.games.vikings.events import combat, decks, effects, glory, rounds, trade
from domain.messages import Event, defined_in

EVENTS = defined_in(Event, rounds, decks, effects, trade, combat, glory)
