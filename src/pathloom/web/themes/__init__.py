"""The theme designer."""
