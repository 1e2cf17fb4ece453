"""Projects in order for one student."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from pathloom.engine.careers.occupation import Opening
from pathloom.engine.matching.fit import Fit, fit_of, nudge, skill_weights
from pathloom.web.accounts.api import User
from pathloom.web.careers.api import Outlook
from pathloom.web.profiles.api import Profile
from pathloom.web.projects.finding import open_projects
from pathloom.web.projects.models import PROJECT, Project

Ranker = Callable[[User, Profile, Sequence[Project], datetime], Mapping[int, float] | None]
_rankers: list[Ranker] = []
COVERS = 0.6  # of its first skill, as a plan reckons what a project would show


@dataclass(frozen=True)
class Match:
    """A project as it stands for one student. No part of it is for a company."""

    project: Project
    fit: Fit
    gaps: tuple[str, ...]  # of her goal, among its skills
    liked: tuple[str, ...]  # among its skills
    score: float


@dataclass(frozen=True)
class Ranking:
    matches: list[Match]
    by_outcomes: bool = False  # an outcome model's scores served, and not profile fit


def register_ranker(rank: Ranker) -> None:
    """It gives a score from 0 to 1 for each project's id, or None while profile fit should serve."""
    _rankers[:] = [rank]


def rank_projects(outlook: Outlook, projects: Iterable[Project]) -> Ranking:
    """Best first. Of equals, the one that closes sooner."""
    if not (projects := list(projects)):
        return Ranking([])
    scores = next((rank(outlook.user, outlook.profile, projects, outlook.now) for rank in _rankers), None) or {}
    matches = _matches(outlook, projects, scores)
    return Ranking(
        sorted(matches, key=lambda each: (-each.score, each.project.apply_by, each.project.pk)), bool(scores)
    )


def match_of(outlook: Outlook, project: Project) -> Match:
    return next(_matches(outlook, [project], {}))


def _matches(outlook: Outlook, projects: Sequence[Project], scores: Mapping[int, float]) -> Iterator[Match]:
    levels = {skill: level.shown for skill, level in outlook.levels.items()}
    lacking = {gap.skill for gap in outlook.standing_for(outlook.goal).gaps} if outlook.goal else set()
    for project in projects:
        fit = fit_of(project.skills, levels)
        gaps = tuple(skill for skill in project.skills if skill in lacking)
        liked = tuple(skill for skill in project.skills if skill in outlook.liked_skills)
        yield Match(project, fit, gaps, liked, scores.get(project.pk, fit.score) + nudge(project.skills, gaps, liked))


def project_openings(user: User, now: datetime) -> Iterator[Opening]:
    """For her career plan. An internship's kind is "project" too, and the key is the project's id."""
    if not user.has_no_office:
        return
    for project in open_projects(now).defer("text", "terms").order_by("apply_by", "pk"):
        weights = skill_weights(project.skills)
        covers = {skill: COVERS * weight / max(weights.values()) for skill, weight in weights.items()}
        title = f"{project.title} · {project.owner_name}"
        yield Opening(PROJECT, str(project.pk), title, covers, project.get_absolute_url())
