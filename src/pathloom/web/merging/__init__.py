"""Makes one account of two that are the same person's."""
