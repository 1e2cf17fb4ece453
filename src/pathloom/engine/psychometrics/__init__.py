"""Whether a questionnaire measures what it should."""
