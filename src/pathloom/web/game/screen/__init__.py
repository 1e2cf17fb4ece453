"""The parts of the game's pages, ready for their templates. All their text is plain."""
