"""How far students and groups have got."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from statistics import fmean

from pathloom.engine.diagnosis.mastery import State, state_of
from pathloom.engine.themes.theme import Goal
from pathloom.web.classes.api import Enrolment
from pathloom.web.groupwork.doing import STEP, context_of, project_log
from pathloom.web.groupwork.materials import own_concepts
from pathloom.web.groupwork.models import Group, Post, PostKind, Project, Remark
from pathloom.web.groupwork.ways import ways_of
from pathloom.web.groupwork.wording import GOALS
from pathloom.web.learning.api import cohort_of, reading_time

SILENCE = timedelta(days=7)


@dataclass(frozen=True)
class Earlier:
    key: str
    title: str
    done: bool
    remark: Remark | None


@dataclass
class Work:
    """One student's, in one project, on whichever path."""

    done: dict[str, str] = field(default_factory=dict)  # each step's title, by its key
    remarks: dict[str, Remark] = field(default_factory=dict)
    last: datetime | None = None

    def off_path(self, group: Group) -> list[Earlier]:
        """What she finished or said before a step was skipped, the group was redirected, or she was moved."""
        keys = {each.key for each in group.path}
        titles = self.done | {key: each.title for key, each in self.remarks.items() if each.note or each.stuck}
        return [
            Earlier(key, title, key in self.done, self.remarks.get(key))
            for key, title in titles.items()
            if key not in keys
        ]


@dataclass(frozen=True)
class Progress:
    """For staff alone."""

    student: Enrolment
    ways: list[str]
    work: Work
    done: int
    mastery: dict[str, float]  # by topic, where she has answered enough
    asking: list[str]  # the steps on which she says that she is stuck, on the path or not
    weak: list[str]  # the steps on whose concepts her practice is weak
    silent: bool

    @property
    def mean(self) -> float | None:
        return fmean(self.mastery.values()) if self.mastery else None


@dataclass(frozen=True)
class Report:
    group: Group
    members: list[Progress]
    handed_in: datetime | None

    @property
    def goal(self) -> str:
        return str(GOALS[Goal(self.group.goal)])

    @property
    def share(self) -> float:
        return sum(each.done for each in self.members) / max(len(self.members) * len(self.group.path), 1)

    @property
    def mastery(self) -> float | None:
        means = [each.mean for each in self.members if each.mean is not None]
        return fmean(means) if means else None

    @property
    def stuck(self) -> list[Progress]:
        return [each for each in self.members if each.asking or each.weak]

    @property
    def silent(self) -> list[Progress]:
        return [each for each in self.members if each.silent]

    @property
    def late(self) -> bool:
        return bool(self.handed_in and self.group.due and self.handed_in > self.group.due)


def work_of(project: Project, students: Sequence[Enrolment]) -> dict[int, Work]:
    work = {each.pk: Work() for each in students}
    rows = project_log(klass=project.klass_id, context=context_of(project.pk), enrolment__in=students)
    for student, task, about, moment in rows.order_by("occurred", "sequence").values_list(
        "enrolment", "task", "response", "occurred"
    ):
        work[student].last = moment
        if about and task.startswith(STEP):
            work[student].done[task.removeprefix(STEP)] = about["title"]
    for remark in project.remarks.filter(enrolment__in=students).order_by("pk"):
        hers = work[remark.enrolment_id]
        hers.remarks[remark.step], hers.last = remark, max(remark.changed, hers.last or remark.changed)
        if remark.reopened:
            hers.done.pop(remark.step, None)
    return work


def report_on(project: Project, groups: Sequence[Group], students: Sequence[Enrolment], now: datetime) -> list[Report]:
    """Of these students alone, in a number of queries that does not grow."""
    klass = project.klass
    seats = {each.enrolment_id: each for each in project.seats.filter(group__in=groups)}
    students = [each for each in students if each.pk in seats]
    work, ways = work_of(project, students), ways_of(students)
    diagnosis = cohort_of(klass, students, reading_time(klass, now)).diagnosis
    options, by_pk = {each.pk: each for each in project.options.all()}, {each.pk: each for each in groups}
    own = own_concepts(klass.content, [each for option in options.values() for each in option.theme.concepts])
    rows = {topic: klass.content.index[concept.key] for topic, concept in own.items()}
    products = Post.objects.filter(group__in=groups, kind=PostKind.PRODUCT)
    handed_in = dict(products.values_list("group", "made"))  # the newest come first, so the first hand-in stays
    members, settings = defaultdict(list), klass.settings
    for column, student in enumerate(students):
        seat, hers = seats[student.pk], work[student.pk]
        group = by_pk[seat.group_id or 0]
        path = group.path
        mastery = {
            each.topic: float(diagnosis.mastery[rows[each.topic], column])
            for each in path
            if each.topic in rows and diagnosis.answers[rows[each.topic], column] >= settings.min_answers
        }
        weak = {topic for topic, m in mastery.items() if state_of(m, settings.min_answers, settings) is State.WEAK}
        done = sum(each.key in hers.done for each in path)
        since = max(filter(None, (seat.taken, group.assigned, hers.last)))
        members[group.pk].append(
            Progress(
                student,
                [str(GOALS[way]) for way in ways.get(student.pk, ())],
                hers,
                done,
                mastery,
                asking=[each.title for each in hers.remarks.values() if each.stuck],
                weak=list(dict.fromkeys(each.title for each in path if each.topic in weak)),
                silent=done < len(path) and group.pk not in handed_in and now - since > SILENCE,
            )
        )
    for group in groups:
        group.option = options.get(group.option_id or 0)
    return [Report(group, members[group.pk], handed_in.get(group.pk)) for group in groups]
