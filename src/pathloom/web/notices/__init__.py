"""Notifications in the site and by mail."""
