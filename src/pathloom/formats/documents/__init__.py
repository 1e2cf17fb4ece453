"""A teacher's material, from each format that she may have it in, as a `Document`."""
