"""Where graduates went, and whether the advice helped."""
