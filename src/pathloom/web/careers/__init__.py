"""Exploring careers, and a plan toward one."""
