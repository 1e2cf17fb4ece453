"""What other apps use of allocation."""
