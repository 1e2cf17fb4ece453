"""An experiment from a file, and its report."""
