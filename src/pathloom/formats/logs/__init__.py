"""Answer logs from other systems."""
