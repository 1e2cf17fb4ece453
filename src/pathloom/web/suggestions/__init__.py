"""What each student should read or watch next, and why."""
