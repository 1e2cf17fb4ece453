"""What a learner knows, from her answers and the prerequisite graph."""
