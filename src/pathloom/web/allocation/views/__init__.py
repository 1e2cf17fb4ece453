"""The pages of a round, for its teacher and its students."""
