"""One graph of all that a teacher may read, and the links that it seems to lack."""
