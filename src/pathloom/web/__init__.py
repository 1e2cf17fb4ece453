"""The site: one Django app for each thing that users name."""
