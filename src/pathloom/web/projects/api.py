"""What other apps use of projects.

A project's page has two slots, each given the project: "project-actions" for buttons beside its title, and
"project-page" for cards above its brief. "projects/facts.html" shows the dates, places and teams of a `project`.
"""

from pathloom.web.projects.finding import open_projects, register_badges, register_involvement
from pathloom.web.projects.models import INTERNSHIP, PROJECT, Capacity, Project
from pathloom.web.projects.places import NoPlace, claim_places, free_places
from pathloom.web.projects.posting import close_project, reopen_project, save_project
from pathloom.web.projects.ranking import Match, rank_projects, register_ranker

__all__ = [
    "INTERNSHIP",
    "PROJECT",
    "Capacity",
    "Match",
    "NoPlace",
    "Project",
    "claim_places",
    "close_project",
    "free_places",
    "open_projects",
    "rank_projects",
    "register_badges",
    "register_involvement",
    "register_ranker",
    "reopen_project",
    "save_project",
]
