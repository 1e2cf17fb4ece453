"""What other apps use of projects."""

from pathloom.web.projects.finding import open_projects, register_involvement
from pathloom.web.projects.models import INTERNSHIP, PROJECT, Capacity, Project
from pathloom.web.projects.places import NoPlace, claim_places, free_places, save_project
from pathloom.web.projects.ranking import register_ranker

__all__ = [
    "INTERNSHIP",
    "PROJECT",
    "Capacity",
    "NoPlace",
    "Project",
    "claim_places",
    "free_places",
    "open_projects",
    "register_involvement",
    "register_ranker",
    "save_project",
]
