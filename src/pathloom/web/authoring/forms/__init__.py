"""The forms that edit a course."""
