"""What other apps use of impact."""
