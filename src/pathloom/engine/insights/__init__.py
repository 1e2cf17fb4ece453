"""What a teacher should know about a class: who is stuck on what, and which tasks are at fault."""
