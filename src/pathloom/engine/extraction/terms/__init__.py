"""Finding the terms that an author would put in a glossary."""
