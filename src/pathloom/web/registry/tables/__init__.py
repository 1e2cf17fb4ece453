"""The tables that the registry imports itself."""
