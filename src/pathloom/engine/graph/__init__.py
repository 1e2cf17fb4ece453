"""The shape of a course: order, cycles, checks and layout."""
