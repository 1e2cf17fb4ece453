"""Predicting an outcome from a table of what was known before it."""
