"""Background jobs that fit models to a class."""
