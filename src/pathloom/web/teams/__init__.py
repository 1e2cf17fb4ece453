"""Playing the venture game as a team."""
