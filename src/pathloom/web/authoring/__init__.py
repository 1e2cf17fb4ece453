"""Editing, previewing and publishing courses in the browser."""
