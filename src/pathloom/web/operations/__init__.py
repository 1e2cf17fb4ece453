"""Running a site: its processes, health, metrics and check-up."""
