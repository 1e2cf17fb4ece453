"""Uploading a log of answers into a class."""
