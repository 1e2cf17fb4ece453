"""A student's pages of the game."""
