"""Statistical reports: one neutral document, kept as JSON and shown as HTML or as a Word file."""
