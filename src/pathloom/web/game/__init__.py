"""Playing the venture game."""
