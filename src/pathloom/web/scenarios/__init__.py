"""A teacher's copies of the game's scenarios, and how their concepts map to her course."""
