"""Draft lessons and tasks, written from definitions and passages so that a new course is playable at once."""
