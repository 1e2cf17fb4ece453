"""Who used which item, as files, and the recommenders' evaluation as text, JSON and a page."""
