"""Finding a game and coming back to it: lists, invitations, rematches and ratings."""
