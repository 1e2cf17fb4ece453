"""What other apps use of allocation. `propose` and `confirm_round` queue a job; `work_on_round` does it at once."""

from pathloom.web.allocation.jobs import confirm_round, propose, work_on_round
from pathloom.web.allocation.models import Overflow, Quota, Round
from pathloom.web.allocation.moving import leave_out, move_student, set_pins
from pathloom.web.allocation.ranking import rank_projects, sit_out
from pathloom.web.allocation.rounds import save_round

__all__ = [
    "Overflow",
    "Quota",
    "Round",
    "confirm_round",
    "leave_out",
    "move_student",
    "propose",
    "rank_projects",
    "save_round",
    "set_pins",
    "sit_out",
    "work_on_round",
]
