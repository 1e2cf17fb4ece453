"""Assigning a game, running it live, and the class's debrief."""
