"""What a teacher sees: who is stuck on what."""
