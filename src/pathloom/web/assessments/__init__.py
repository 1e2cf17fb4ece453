"""Timed tests, and work marked on a rubric."""
