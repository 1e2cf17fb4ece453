"""What other apps use of the teacher's pages."""

from pathloom.web.insights.snapshot import SCORED, Snapshot, snapshot_of

__all__ = ["SCORED", "Snapshot", "snapshot_of"]
