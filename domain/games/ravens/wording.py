"""The voice in which this game's log is told."""

from domain.games.ravens.components import RavensPack
from domain.messages import Voice

Say = Voice[RavensPack]
