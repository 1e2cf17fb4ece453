"""The job worker, and the sweeps that find work for it."""
