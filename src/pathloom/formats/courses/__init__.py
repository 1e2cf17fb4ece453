"""Courses as folders, archives and stored JSON."""
