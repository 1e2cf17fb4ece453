"""Each network's forward pass, written once over an array namespace: JAX trains it, and NumPy serves it."""
