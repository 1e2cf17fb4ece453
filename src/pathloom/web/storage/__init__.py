"""Where a site keeps its files and fitted models: a folder, or an S3-compatible bucket."""
