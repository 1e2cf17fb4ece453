"""All use of pylti1p3next. It is imported on first use, so that a site without an LMS never loads it."""
