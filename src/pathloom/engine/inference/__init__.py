"""Tests of differences and of relations, and their power."""
