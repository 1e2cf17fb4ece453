"""CSV, TSV and XLSX files: one reader and one writer for every feature."""
