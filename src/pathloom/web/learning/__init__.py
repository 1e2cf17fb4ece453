"""The log, what is derived from it, and the pages where students practise."""
