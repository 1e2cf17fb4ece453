"""PDF, which holds only letters at places: lines, columns, tables and paragraphs are worked out from those."""
