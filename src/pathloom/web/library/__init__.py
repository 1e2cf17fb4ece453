"""A course's resources as its teacher keeps them: files, thumbnails, and tags to confirm."""
