"""What can happen: each fact, its effect on the state, and its sentence in the log."""

from domain.games.thrones.events import combat, houses, objectives, orders, rounds, westeros
from domain.messages import Event, defined_in

EVENTS = defined_in(Event, rounds, westeros, houses, orders, combat, objectives)
