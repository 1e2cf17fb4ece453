"""What the commands use."""

from pathloom.web.operations.members import membership, running

__all__ = ["membership", "running"]
