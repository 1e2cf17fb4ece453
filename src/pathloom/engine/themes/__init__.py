"""Cross-subject project themes: designing them, and fitting them to learners."""
