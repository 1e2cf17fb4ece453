"""A student's profile, and who may see it."""
