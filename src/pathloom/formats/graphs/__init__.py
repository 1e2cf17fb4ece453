"""A course's graph, written for other tools."""
