"""Tables of past cases and of new ones, for outcome models."""
