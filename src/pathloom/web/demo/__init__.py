"""The demo: a simulated class, and one-click entry to it."""
