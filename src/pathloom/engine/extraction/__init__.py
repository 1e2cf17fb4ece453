"""From a teacher's files to a draft of a course's graph."""
