"""Which courses a student might take next."""
