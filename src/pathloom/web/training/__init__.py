"""Fitting models in the background, the contest that decides which one serves, and serving it."""
