"""The live socket: who listens to a table, and keeping each of them in step."""
