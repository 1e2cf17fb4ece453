"""The science: arrays and dataclasses in, the same out. No Django, files, clock or global random state."""
