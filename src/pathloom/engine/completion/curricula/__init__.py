"""Completing the cross-subject graph: missing links, and links that look wrong."""
