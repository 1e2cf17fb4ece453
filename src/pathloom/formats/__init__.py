"""Outside files to engine types, and back."""
