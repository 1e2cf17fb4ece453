"""What other apps use of projects."""

from pathloom.web.projects.models import INTERNSHIP, PROJECT, Capacity, Project
from pathloom.web.projects.places import NoPlace, claim_places, free_places, save_project

__all__ = [
    "INTERNSHIP",
    "PROJECT",
    "Capacity",
    "NoPlace",
    "Project",
    "claim_places",
    "free_places",
    "save_project",
]
