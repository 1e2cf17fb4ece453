"""The pages of results, reports, exports and imports."""
