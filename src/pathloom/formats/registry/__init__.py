"""The tables that a registry exports: their columns, and what their cells mean."""
