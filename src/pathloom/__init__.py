"""Pathloom: a self-hosted adaptive learning platform."""
