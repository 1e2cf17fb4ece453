"""Students at work on a project: the agreement, milestones and feedback."""
