"""People, signing in and passwords."""
