"""Advice on next term's courses."""
