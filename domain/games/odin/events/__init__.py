"""What can happen: each fact, its effect on the state, and its sentence in the log."""

from domain.games.odin.events import actions, boards, cards, rounds, stock
from domain.messages import Event, defined_in

EVENTS = defined_in(Event, rounds, actions, stock, cards, boards)
