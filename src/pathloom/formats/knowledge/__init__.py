"""Encyclopedia entries and existing graphs, from tables, JSON, RDF and GraphML."""
