"""What can happen: each fact, its effect on the state, and its sentence in the log."""

from domain.games.ravens.events import cards, ending, setting_up, tricks, turns
from domain.messages import Event, defined_in

EVENTS = defined_in(Event, setting_up, cards, turns, tricks, ending)
