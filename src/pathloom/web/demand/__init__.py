"""What companies ask for, set against the curriculum."""
