"""The pages and cards of suggestions."""
