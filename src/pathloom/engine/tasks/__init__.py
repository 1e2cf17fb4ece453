"""Drawing a variant of a task and marking a response to it."""
