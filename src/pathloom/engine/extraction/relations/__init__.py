"""How concepts stand to each other, from the text, its layout and the graphs that a teacher supplied."""
