"""The record of who decided what."""
