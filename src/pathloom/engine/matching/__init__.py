"""Matching students with projects."""
