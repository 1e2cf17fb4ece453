"""Classes: the run of a course in one term, with its people, dates and settings."""
