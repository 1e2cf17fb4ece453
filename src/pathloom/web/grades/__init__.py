"""The grading rule and the gradebook."""
