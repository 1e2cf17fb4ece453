"""Companies, their members and what they post, and staff's approval of both."""
