"""What other apps use of exchange."""
