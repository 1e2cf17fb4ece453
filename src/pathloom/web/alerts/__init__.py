"""Early warning: who may fail or withdraw, and what was done."""
