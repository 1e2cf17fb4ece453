from datetime import timedelta

from django.utils import timezone

from pathloom.web.partners.api import Review
from pathloom.web.projects.api import PROJECT, Project, save_project

MARKETING, ACCOUNTING = "2.C.1.d", "2.C.1.c"


def published_project(partner, title="Price the new bike", **fields):
    """Posted by this member of a company, and approved."""
    now = timezone.now()
    days = {"apply_by": 14, "starts": 21, "ends": 90}
    usual = {name: now.date() + timedelta(days=count) for name, count in days.items()}
    usual |= {"kind": PROJECT, "text": "Find a price.", "terms": "Unpaid.", "skills": [MARKETING, ACCOUNTING]}
    usual |= {"places": 4, "largest_team": 2, "company": partner.membership.company}
    project = Project(title=title, **usual | fields)
    save_project(project, by=partner, now=now)
    project.review, project.published, project.approved_title = Review.APPROVED, now, title
    project.save()
    return project
