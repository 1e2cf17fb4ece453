"""Review that a teacher assigns, and whether it worked."""
