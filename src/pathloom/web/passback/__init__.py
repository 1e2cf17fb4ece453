"""Keeps a class and its LMS courses in step: rosters come in, and grades go out."""
