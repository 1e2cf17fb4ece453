"""The demo's partner portal. Each step is a short transaction, and is skipped if the job is run again."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from django.db import transaction
from django_tasks import task

from pathloom.web.accounts.api import User, find_user, new_user
from pathloom.web.allocation import api as allocation
from pathloom.web.applications import api as applications
from pathloom.web.classes.api import Class, students_of
from pathloom.web.demand.api import take_census
from pathloom.web.demo.companies import Cast, Entry, owner_of, post_listing, post_news, read_sample, send_suggestions
from pathloom.web.demo.events import DAY
from pathloom.web.demo.people import DOORS
from pathloom.web.demo.projects import CLASS_PLACES, Story
from pathloom.web.exchange.api import announce_matches
from pathloom.web.notices.api import Notice
from pathloom.web.partners.api import Post, company_of, suspend_company
from pathloom.web.projects.api import Project
from pathloom.web.registry.api import student_of

ROUND = "Term projects with companies"
UNREAD = 3 * DAY  # older notices have been read


def open_portal(klass: Class, now: datetime) -> None:
    """The first company is made at once, so that its door opens before the job has run."""
    key, entry = next(iter(read_sample("companies")["companies"].items()))
    owner_of(key, entry, now)
    run_portal.enqueue(klass.pk, now.isoformat())


@task(queue_name="training", priority=-3)  # after the registry's records, on which students' skills rest
def run_portal(class_id: int, until: str) -> None:
    klass, now = Class.objects.get(pk=class_id), datetime.fromisoformat(until)
    sample, projects = read_sample("companies"), read_sample("projects")
    cast = _gather(klass, sample["companies"], now)
    students = [each.user for each in students_of(klass).select_related("user").order_by("pk")]
    _make_cards(students, projects, now - 34 * DAY)
    _post_each(cast, sample["news"], post_news)
    _post_each(cast, sample["listings"], post_listing)
    _post_each(cast, projects["projects"], lambda cast, entry: Story(cast, entry, projects).tell())
    send_suggestions(cast, sample["suggestions"])
    _invite(cast, students[0], projects["projects"])
    _hold_round(cast, students)
    for key, entry in sample["companies"].items():
        if "suspended" in entry and (company := company_of(cast.people[key])) and company.is_approved:
            suspend_company(company, entry["suspended"], by=cast.staff, now=now - DAY)
    announce_matches(now - DAY)
    Notice.objects.filter(created__lt=now - UNREAD, read=None).update(read=now)
    take_census(now=now)


def _gather(klass: Class, companies: dict[str, Entry], now: datetime) -> Cast:
    colleague = find_user("colleague") or new_user("colleague", "Dr Imran Castell", is_teacher=True)
    colleague.save()
    people = {key: owner_of(key, entry, now) for key, entry in companies.items()}
    people["teacher"], people["university"] = (User.objects.get(username=DOORS[who]) for who in ("teacher", "staff"))
    return Cast(klass, people | {"colleague": colleague}, now)


def _make_cards(students: list[User], projects: Entry, then: datetime) -> None:
    """All who apply have one, and two in three of them let companies find it."""
    rows = {row for entry in projects["projects"] for _stage, *team in entry.get("teams", ()) for row in team}
    for row in sorted(rows):
        student = students[row - 1]
        if student.username == DOORS["newcomer"] or applications.card_of(student):
            continue
        record = student_of(student)
        choices = applications.Choices(
            headline=projects["headlines"][(row - 1) % len(projects["headlines"])],
            about=f"Second-year student of {record.programme.lower()}." if record else "",
            skills=applications.shown_skills(student, then),
            findable=row % 3 > 0,
            named=row % 3 == 1,
        )
        applications.save_card(choices, by=student, now=then)


def _post_each(cast: Cast, entries: list[Entry], post: Callable[[Cast, Entry], None]) -> None:
    for entry in entries:
        with transaction.atomic():
            if not Post.objects.filter(title=entry["title"]).exists():
                post(cast, entry)


def _invite(cast: Cast, student: User, entries: list[Entry]) -> None:
    for entry in entries:
        if entry.get("invites") and (card := applications.card_of(student)) and card.findable:
            project = Project.objects.get(title=entry["title"])
            applications.invite_student(project, card.key, by=cast.people[entry["by"]], now=cast.now - DAY)


@transaction.atomic
def _hold_round(cast: Cast, students: list[User]) -> None:
    """Most have ranked, and the teacher has a first proposal. The demo's own two students have yet to rank."""
    if allocation.Round.objects.filter(klass=cast.klass, title=ROUND).exists():
        return
    teacher, rng, then = cast.people["teacher"], Random(4), cast.now - 2 * DAY
    ids = list(Project.objects.published().filter(open_to_classes=True).order_by("pk").values_list("pk", flat=True))
    new = allocation.Round(klass=cast.klass, title=ROUND, closes=(cast.now + 14 * DAY).date(), skips_placed=False)
    quotas = [allocation.Quota(project_id=pk, least=4, most=CLASS_PLACES) for pk in ids]
    round_ = allocation.save_round(new, quotas, by=teacher, now=then)
    for student in students[1:-1]:
        if rng.random() < 0.92:
            ranking = sorted(ids, key=lambda pk: rng.gauss(ids.index(pk), 2.5))[: round_.choices]
            allocation.rank_projects(round_, ranking, whole_profile=rng.random() < 0.7, by=student, now=then + DAY)
    allocation.propose(round_, by=teacher, now=cast.now)
