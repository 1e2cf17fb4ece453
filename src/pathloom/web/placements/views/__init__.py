"""The Work tab and the pages of one placement."""
