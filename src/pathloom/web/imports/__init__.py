"""Uploading an existing log into a class."""
