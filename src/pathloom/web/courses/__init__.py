"""Courses: a draft, its published versions, and how their text and tasks are shown."""
