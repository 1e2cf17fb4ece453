"""Pathloom as the back end of a game made elsewhere."""
