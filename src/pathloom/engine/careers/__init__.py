"""Occupations, and how a student stands toward them."""
