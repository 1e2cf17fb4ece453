"""The log as xAPI statements: a file for a teacher, and a feed to the institution's record store."""
