"""Randomising a class into arms, and analysing what came of it."""
