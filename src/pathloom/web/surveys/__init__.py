"""Questionnaires, their waves, consent, and answering."""
