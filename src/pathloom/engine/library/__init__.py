"""A course's resources as a collection: searching it, asking of it, and its keywords."""
