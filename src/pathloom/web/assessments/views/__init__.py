"""The pages of tests and work."""
