"""What other apps use of projects."""

from pathloom.web.groupwork.doing import Status, comment, hand_in, mark_step
from pathloom.web.groupwork.forming import make_groups, members_of, move_student
from pathloom.web.groupwork.models import Group, Project, Stop
from pathloom.web.groupwork.paths import assign, assign_the_rest, insert_step, skip_step
from pathloom.web.groupwork.projects import start_project
from pathloom.web.groupwork.shares import Share, shares_of
from pathloom.web.groupwork.tastes import fit_course
from pathloom.web.groupwork.ways import set_ways

__all__ = [
    "Group",
    "Project",
    "Share",
    "Status",
    "Stop",
    "assign",
    "assign_the_rest",
    "comment",
    "fit_course",
    "hand_in",
    "insert_step",
    "make_groups",
    "mark_step",
    "members_of",
    "move_student",
    "set_ways",
    "shares_of",
    "skip_step",
    "start_project",
]
