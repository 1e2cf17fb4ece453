"""Experiments in a class."""
