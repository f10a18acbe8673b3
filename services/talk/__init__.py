"""What people say at a table, and who is there. None of it is part of the game."""
