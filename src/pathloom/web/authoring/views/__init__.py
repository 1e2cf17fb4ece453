"""The pages of the Courses section."""
