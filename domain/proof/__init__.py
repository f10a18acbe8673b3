"""The export of a finished game, and checking one with nothing but the file."""
