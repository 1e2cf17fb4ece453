"""The forms that edit a scenario, and the one that maps the game's concepts."""
