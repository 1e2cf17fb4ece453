"""The queue in which a teacher decides on what the studio proposes, and the graph editor beside it."""
