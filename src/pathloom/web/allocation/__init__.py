"""Placing a whole class on projects."""
