"""Several courses and standards as one cross-subject graph."""
