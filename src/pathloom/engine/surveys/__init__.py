"""Questionnaires, their answers, and the analysis of them as a whole."""
