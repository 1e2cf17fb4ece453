"""What other apps use of applications."""
