"""Occupations from O*NET's files, and the built-in ones."""
