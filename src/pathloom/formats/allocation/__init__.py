"""The tables from which students are allocated to projects."""
