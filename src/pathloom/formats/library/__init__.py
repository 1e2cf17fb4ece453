"""What a teacher adds to the library: texts, documents, pictures, videos, and tables that list them."""
