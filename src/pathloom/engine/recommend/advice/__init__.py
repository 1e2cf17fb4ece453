"""What one student is advised to read or watch, how strongly, and why. NumPy only."""
