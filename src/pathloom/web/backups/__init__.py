"""Backing a site up, restoring it, moving it to PostgreSQL, and upgrading it safely."""
