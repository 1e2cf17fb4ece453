"""Her plan. Its steps stay put once they are made, and whether each is done is read from the evidence each time."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from hashlib import blake2s
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.careers.gaps import Gap
from pathloom.engine.careers.occupation import Occupation, Opening
from pathloom.engine.careers.plans import gap_value, make_plan
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.web.accounts.api import User
from pathloom.web.careers.goals import keep_goal
from pathloom.web.careers.models import Goal, Step
from pathloom.web.careers.openings import CONCEPT, COURSE, PROJECT, RESOURCE, Offer, Openings
from pathloom.web.careers.outlook import Outlook
from pathloom.web.rows import select_values

OWN = "own"
TODAY = (CONCEPT, RESOURCE, OWN)  # the kinds of step that wait for no term
# Kinds take turns. Otherwise courses, which cover most, would crowd out what she can do today, and resources, which
# are many, would crowd out the practice that alone closes a gap.
TURNS = (CONCEPT, RESOURCE, COURSE, CONCEPT, PROJECT, CONCEPT, COURSE)
FIRST_STEPS, MORE_STEPS, MOST_STEPS = 6, 3, 60
PROJECTS_SHOWN = 3


class Progress(StrEnum):
    TO_DO = "to_do"
    SHOWN = "shown"  # the evidence has arrived
    TICKED = "ticked"  # on her word
    NEEDLESS = "needless"  # its gaps have closed some other way


@dataclass(frozen=True)
class Line:
    id: int
    kind: str
    key: str
    title: str
    skills: list[str]
    progress: Progress
    offer: Offer | None  # None for her own step, one that is done, or one that is no longer open to her

    @property
    def done(self) -> bool:
        return self.progress is not Progress.TO_DO

    @property
    def builds(self) -> str:
        return comma_list(SKILLS[skill].label for skill in self.skills[:3])


@dataclass(frozen=True)
class Prospect:
    """An open project that works on her gaps."""

    opening: Opening
    gaps: tuple[Gap, ...]
    planned: bool


class Plan:
    def __init__(self, outlook: Outlook, goal: Occupation) -> None:
        self.user, self.goal, self.standing = outlook.user, goal, outlook.standing_for(goal)
        self.openings = Openings(outlook, [gap.skill for gap in self.standing.skills])

    def lines(self) -> list[Line]:
        met, lines = {gap.skill for gap in self.standing.met}, []
        for pk, occupation, kind, key, title, skills, ticked in select_values(_steps, self.user.pk):
            if occupation != self.goal.key:
                continue
            if (kind, key) in self.openings.finished:
                progress = Progress.SHOWN
            elif ticked:
                progress = Progress.TICKED
            else:
                progress = Progress.NEEDLESS if skills and met.issuperset(skills) else Progress.TO_DO
            opening = self.openings.open.get((kind, key)) if progress is Progress.TO_DO else None
            offer = self.openings.offer(opening) if opening else None
            lines.append(Line(pk, kind, key, self.openings.title(kind, key, title), skills, progress, offer))
        return lines

    def unserved(self) -> list[Gap]:
        """The gaps for which nothing is open to her."""
        served = {skill for each in self.openings.open.values() for skill, weight in each.skills.items() if weight}
        return [gap for gap in self.standing.gaps if gap.skill not in served]

    def fresh(self) -> list[Opening]:
        """What would help with a gap, and she has neither had in her plan nor removed, nor ruled out by a step."""
        had = {(kind, key): removed for kind, key, removed in self.steps.values_list("kind", "key", "removed")}
        planned = {which for which, removed in had.items() if not removed}
        return [
            each
            for which, each in self.openings.open.items()
            if which not in had
            and gap_value(self.standing.gaps, each)
            and planned.isdisjoint((each.kind, key) for key in each.excludes)
        ]

    def prospects(self, *, with_planned: bool) -> list[Prospect]:
        """Projects come and go while steps stay put, so the best of them are shown without her asking."""
        projects = [each for each in self.openings.open.values() if each.kind == PROJECT]
        if not projects:
            return []
        removed = dict(self.steps.filter(kind=PROJECT).values_list("key", "removed"))
        wanted = (each for each in projects if each.key not in removed or (with_planned and not removed[each.key]))
        steps = make_plan(self.standing.gaps, wanted, PROJECTS_SHOWN).steps
        return [Prospect(step.opening, step.gaps, step.opening.key in removed) for step in steps]

    def suggest(self, count: int) -> int:
        """Adds up to this many steps, and returns how many."""
        by_kind: dict[str, list[Opening]] = {kind: [] for kind in TURNS}
        for each in self.fresh():
            by_kind[each.kind if each.kind in TURNS else COURSE].append(each)
        best = {kind: list(make_plan(self.standing.gaps, among, count).steps) for kind, among in by_kind.items()}
        steps = [best[kind].pop(0) for kind in TURNS * count if best[kind]][:count]
        steps.sort(key=lambda each: each.opening.kind not in TODAY)
        self._add(
            Step(
                kind=each.opening.kind,
                key=each.opening.key,
                title=each.opening.title,
                skills=[g.skill for g in each.gaps],
            )
            for each in steps
        )
        return len(steps)

    def add_opening(self, kind: str, key: str) -> None:
        if (opening := self.openings.open.get((kind, key))) is None:
            raise InputError(_("This is no longer open to you."))
        skills = [gap.skill for gap in self.standing.gaps if opening.skills.get(gap.skill)]
        self._add([Step(kind=kind, key=key, title=opening.title, skills=skills)])

    def add_own(self, title: str) -> None:
        """It goes by its words, so a form that is sent twice adds one."""
        self._add([Step(kind=OWN, key=blake2s(title.encode(), digest_size=8).hexdigest(), title=title)])

    @property
    def steps(self) -> QuerySet[Step]:
        return Step.objects.filter(user=self.user, occupation=self.goal.key)

    def _add(self, steps: Iterable[Step]) -> None:
        steps = list(steps)
        for step in steps:
            step.user, step.occupation = self.user, self.goal.key
        with transaction.atomic():
            which = ["user", "occupation", "kind", "key"]
            Step.objects.bulk_create(
                steps, update_conflicts=True, unique_fields=which, update_fields=["removed", "skills"]
            )
            if self.steps.filter(removed=False).count() > MOST_STEPS:
                raise InputError(_("A plan holds up to %(most)d steps. Remove some first.") % {"most": MOST_STEPS})


def next_step(lines: Iterable[Line]) -> Line | None:
    doable = (line for line in lines if not line.done and (line.offer or line.kind == OWN))
    return min(doable, key=lambda line: line.kind not in TODAY, default=None)


def set_goal(user: User, key: str | None, *, now: datetime) -> None:
    """A new goal starts with a plan, and an earlier one gets its plan back. None leaves her with no goal."""
    if key is None:
        Goal.objects.filter(user=user).delete()
        return
    outlook = Outlook(user, now)
    if (goal := outlook.site.by_key.get(key)) is None:
        raise InputError(_("This occupation is not on the site."))
    plan = Plan(outlook, goal)
    if not plan.steps.exists():
        plan.suggest(FIRST_STEPS)
    keep_goal(user, goal, now=now)


def plan_of(user: User, now: datetime) -> Plan | None:
    outlook = Outlook(user, now)
    return Plan(outlook, outlook.goal) if outlook.goal else None


def tick_step(user: User, step_id: int, *, now: datetime | None) -> None:
    """None takes the tick back."""
    Step.objects.filter(user=user, pk=step_id).update(ticked=now)


def remove_step(user: User, step_id: int) -> None:
    step = Step.objects.filter(user=user, pk=step_id)
    step.filter(kind=OWN).delete()
    step.update(removed=True, ticked=None)


def unplan_course(user: User, code: str) -> None:
    """Takes it out of each of her plans. Unlike a removed step, it may be suggested again."""
    Step.objects.filter(user=user, kind=COURSE, key=code, removed=False).delete()


def _steps(user_id: int) -> QuerySet[Any, Any]:
    steps = Step.objects.filter(user=user_id, removed=False).order_by("pk")
    return steps.values_list("pk", "occupation", "kind", "key", "title", "skills", "ticked")
