"""Predicting the links that a graph lacks."""
