"""How finished projects went, and the models that learn from them."""
