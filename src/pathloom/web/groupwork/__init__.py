"""A theme in a class: preferences, groups, their paths and their progress."""
