"""Who is in which group."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import count

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.themes.grouping import Candidate, Formed, Mix, choose_group, form_groups
from pathloom.engine.themes.theme import Goal
from pathloom.errors import InputError
from pathloom.web.classes.api import Enrolment, Role, students_of
from pathloom.web.groupwork.levels import mean_mastery
from pathloom.web.groupwork.materials import own_concepts
from pathloom.web.groupwork.models import Group, Project, Seat, usual_name
from pathloom.web.groupwork.projects import lock, require_open
from pathloom.web.groupwork.ways import ways_of
from pathloom.web.learning.api import cohort_of


def members_of(group: Group) -> QuerySet[Enrolment]:
    return students_of(group.project.klass).filter(project_seats__group=group)


def make_groups(project: Project, *, size: int, mix: Mix, by_section: bool = False, now: datetime) -> list[Group]:
    """In place of any that it has. The same preferences and answers give the same groups."""
    require_open(project.klass)
    students = list(students_of(project.klass))
    if not students:
        raise InputError(_("This class has no students yet."))
    pools = defaultdict(list)
    for student, candidate in zip(students, _candidates(project, students, now), strict=True):
        pools[student.section_id or 0 if by_section else 0].append(candidate)
    formed = [group for pool in sorted(pools) for group in form_groups(pools[pool], size=size, mix=mix)]
    with transaction.atomic():
        lock(project)
        if project.groups.exclude(option=None).exists():
            raise InputError(_("Some groups have begun, so they cannot be formed again. Move students instead."))
        project.seats.all().delete()
        project.groups.all().delete()
        project.size, project.mix, project.by_section = size, mix, by_section
        project.save(update_fields=["size", "mix", "by_section"])
        groups = Group.objects.bulk_create(
            Group(project=project, name=usual_name(number), goal=each.goal) for number, each in enumerate(formed, 1)
        )
        Seat.objects.bulk_create(
            Seat(project=project, group=group, enrolment_id=member.id, taken=now)
            for group, each in zip(groups, formed, strict=True)
            for member in each.members
        )
    return groups


@transaction.atomic
def move_student(project: Project, student: Enrolment, group: Group | None, *, now: datetime) -> None:
    """With None she takes no part. The steps that she has done go with her."""
    require_open(project.klass)
    lock(project)
    if not project.seats.filter(enrolment=student, group=group).exists():
        project.seats.update_or_create(enrolment=student, defaults={"group": group, "taken": now})


@transaction.atomic
def move_to_new_group(project: Project, student: Enrolment, *, now: datetime) -> Group:
    """She stays put if she is alone in one that has not begun, so that a form sent twice makes one."""
    lock(project)
    group = project.groups.filter(option=None, seats__enrolment=student).first()
    if group and group.seats.count() == 1:
        return group
    taken = set(project.groups.values_list("name", flat=True))
    name = next(name for name in map(usual_name, count(len(taken) + 1)) if name not in taken)
    group = project.groups.create(name=name, goal=(ways_of([student]).get(student.pk) or [Goal.OVERVIEW])[0])
    move_student(project, student, group, now=now)
    return group


@transaction.atomic
def remove_group(group: Group) -> None:
    require_open(group.project.klass)
    lock(group.project)
    if members_of(group).exists():
        raise InputError(_("Move its students to other groups first."))
    group.delete()


def place_latecomers(project: Project, *, now: datetime) -> None:
    """Each goes to a group that suits her, in her section where the groups keep to theirs."""
    students = list(students_of(project.klass))
    candidates = {each.id: each for each in _candidates(project, students, now)}
    with transaction.atomic():
        lock(project)
        groups, seated = list(project.groups.all()), dict(project.seats.values_list("enrolment", "group"))
        members = {group.pk: [each for each in students if seated.get(each.pk) == group.pk] for group in groups}
        for student in [each for each in students if groups and each.pk not in seated]:
            near = [g for g in groups if any(each.section_id == student.section_id for each in members[g.pk])]
            offered = near if project.by_section and near else groups
            formed = [Formed(Goal(g.goal), tuple(candidates[each.pk] for each in members[g.pk])) for g in offered]
            group = offered[choose_group(candidates[student.pk], formed, size=project.size, mix=Mix(project.mix))]
            project.seats.create(enrolment=student, group=group, taken=now)
            members[group.pk].append(student)


def sweep_latecomers(now: datetime) -> None:
    """Of projects that have a group which is not past its date."""
    seats = Seat.objects.filter(project=OuterRef(OuterRef("pk")), enrolment=OuterRef("pk"))
    waiting = Enrolment.objects.filter(~Exists(seats), klass=OuterRef("klass"), role=Role.STUDENT, dropped=None)
    running = Group.objects.filter(project=OuterRef("pk")).exclude(due__lt=now)
    for project in Project.objects.filter(Exists(running), Exists(waiting), klass__archived=False):
        place_latecomers(project, now=now)


def _candidates(project: Project, students: Sequence[Enrolment], now: datetime) -> Iterable[Candidate]:
    """Her mastery is that of the themes' concepts or, where she has shown none, of the whole course."""
    klass, ways = project.klass, ways_of(students)
    own = own_concepts(klass.content, [each for option in project.options.all() for each in option.theme.concepts])
    cohort = cohort_of(klass, students, now)
    near, overall = mean_mastery(cohort, {each.key for each in own.values()}), mean_mastery(cohort)
    return [
        Candidate(each.pk, frozenset(ways.get(each.pk, ())), near.get(each.pk, overall.get(each.pk)))
        for each in students
    ]
