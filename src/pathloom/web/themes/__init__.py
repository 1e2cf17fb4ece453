"""The theme designer, and the themes that a teacher keeps."""
