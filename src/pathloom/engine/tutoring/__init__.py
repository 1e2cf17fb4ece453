"""What a learner should do next."""
