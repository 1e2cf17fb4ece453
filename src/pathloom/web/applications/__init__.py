"""Applying, inviting, offering and accepting, and what a company sees of a student."""
