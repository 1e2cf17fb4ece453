"""The venture game: a seeded simulation of a startup, and the judging of a player's decisions."""
