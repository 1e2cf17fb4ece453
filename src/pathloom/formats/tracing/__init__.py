"""Logs as tracing models read them, and evaluations as people read them."""
