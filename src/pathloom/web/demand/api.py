"""What other apps use of demand."""
