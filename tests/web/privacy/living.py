"""A student who has used every app."""

from datetime import timedelta
from uuid import uuid4

from django.apps import apps
from django.core.files.base import ContentFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.web.assessments.api import submit_work
from pathloom.web.groupwork import doing
from pathloom.web.notices.api import notify
from pathloom.web.placements.comments import add_comment
from pathloom.web.placements.milestones import hand_in
from pathloom.web.registry.api import add_activity, add_student
from pathloom.web.teams.api import say
from tests.web.applications.making import applied, carded
from tests.web.assessments.setups import DAY, mark, set_test, set_work, sit
from tests.web.groupwork.setups import begun
from tests.web.placements.making import assess, assessing, completed, working
from tests.web.projects.making import published_project
from tests.web.routing import known_routes
from tests.web.school import client_of, practise
from tests.web.surveys.setups import answer, close, crowd, opened

NAME, USERNAME, EMAIL, NUMBER = "Zoë Quixotte", "zq77123", "quill@example.edu", "REG-90817"
WORDS = "xylograph"  # in all that she writes
MARKERS = ("Quixotte", USERNAME, EMAIL, NUMBER, WORDS, "lms-sub-4471", "log-id-5512")
THEIRS, HELD, NOTE = "marzipan", "heldback", "staffnote"  # a classmate's words, unreleased results, and staff's
NAMING = f"I agree with {NAME.upper()} ({EMAIL}), {THEIRS}"


def add(label, **fields):
    return apps.get_model(label).objects.create(**fields)


def live(school):
    """Returns the addresses of what she shares with others."""
    her, mate, now = school.student, school.classmate, timezone.now()
    her.user.name, her.user.username, her.user.email = NAME, USERNAME, EMAIL
    her.user.save()
    client_of(her)
    Client().post(reverse("accounts:sign_in"), {"username": USERNAME, "password": "wrong"})
    practise(her, "costs", [True, False])
    practise(mate, "costs", [True])
    pages = [known_routes()[name].url(name, school) for name in ("teams:table", "experiments:experiment")]
    member = her.team_members.get()
    say(member, WORDS, now=now)
    say(member.team.members.exclude(pk=member.pk).first(), NAMING, now=now)
    _coursework(school, her, mate, now)
    pages += _portal(school, her.user, mate.user, now)
    _small_things(school, her, her.user, now)
    return pages


def _coursework(school, her, mate, now):
    test = set_test(school.klass, ago=DAY, hold_results=True)
    sit(test, her, "ab-")
    add("grades.Override", enrolment=her, item=str(test.pk), assessment=test, share=0.9, reason=HELD, made=now)
    add("grades.Override", enrolment=her, item="total", share=0.9, reason=f"{NAME} was ill", made=now)
    work = set_work(school.klass)
    submit_work(work, her, text=WORDS, file=ContentFile(f"{WORDS} plan".encode(), f"{USERNAME}.pdf"), now=now)
    submit_work(work, mate, text=NAMING, file=ContentFile(THEIRS.encode(), "plan.pdf"), now=now)
    mark(work, her, [5, 2], comment=HELD, give_back=False)
    group = begun(school)
    doing.comment(group, WORDS, by=her.user, now=now)
    doing.hand_in(
        her, group, WORDS, link=f"https://example.com/{WORDS}", file=ContentFile(WORDS.encode(), "a.txt"), now=now
    )
    doing.hand_in(mate, group, NAMING, now=now)  # it keeps her file
    wave = opened(school.klass)
    answer(wave, [her, *crowd(school.klass, 5)], research=True)
    close(wave)


def _portal(school, user, mate, now):
    carded(user, headline=WORDS, about=WORDS, contact=EMAIL)
    team = applied(published_project(school.partner, largest_team=3), user, mate)
    applied(published_project(school.partner), user)
    apps.get_model("applications.Applicant").objects.filter(student=user).update(message=WORDS)
    placement, done = working(school), completed(school)
    hand_in(placement.milestones.last(), by=user, now=now, note=WORDS, file=ContentFile(WORDS.encode(), f"{NAME}.txt"))
    add_comment(placement, WORDS, by=user, now=now)
    add_comment(placement, NAMING, by=mate, now=now)
    assess(assessing(school, students=[school.student]).team[0], school.partner, comment=HELD)
    return [each.get_absolute_url() for each in (team, placement, done)]


def _small_things(school, her, user, now):
    klass, hers, there = school.klass, {"user": user}, {"enrolment": her}
    record = add_student(NUMBER, NAME, user=user, gender="female")
    add_activity(record, f"{WORDS} club", skills={})
    add("registry.Query", student=record, about="Name", text=WORDS, asked=now)
    report = {"left_out": [f"Row 3: {NUMBER.lower()} is there twice."], "overwritten": [f"{NAME}: 55"]}
    add("registry.Upload", kind="grades", name="grades.csv", made=now, stage="done", report=report)
    add("graduates.Destination", student=record, year=2026, status="employed", title=WORDS)
    add("profiles.Own", topics=WORDS, **hers)
    add("careers.Rehearsal", occupation="11-2021.00", key="why", question="Why?", answer=WORDS, saved=now, **hers)
    add("advising.Shortlisted", code="ENT201", added=now, **hers)
    add("alerts.Action", student=user, key=uuid4(), deed="note", note=f"{NOTE} on {NAME}", made=now, band=0)
    add("learning.TaskReport", serving=her.servings.first(), task="costs-1", text=WORDS, created=now, **there)
    add("training.Forecast", unit="money", basis="old", chance=0.5, **there)
    add("reading.Mark", klass=klass, resource="sheet", rating=4, changed=now, **there)
    add("suggestions.Interests", typed=[WORDS], **there)
    review = add("reviews.Review", klass=klass, key=uuid4(), concepts=["costs"], note=f"For {NAME}", assigned=now)
    add("reviews.Assignment", review=review, before={"costs": [0.3, 0]}, **there)
    round_ = add("allocation.Round", klass=klass, title="Term", closes=(now + timedelta(days=3)).date())
    add("allocation.Seat", round=round_, student=user)
    add("rest.Token", name=WORDS, digest="0" * 64, scopes=["practice"], created=now, **there)
    add("clients.Receipt", key="k", result={"answer": WORDS}, reply={"right": HELD}, **there)
    add("clients.Refusal", klass=klass, sender=school.teacher, status=404, detail=f"No {USERNAME}", latest=now)
    add("lms.Identity", issuer="https://lms.example", subject="lms-sub-4471", number=NUMBER, **hers)
    platform = add("lms.Platform", name="LMS", issuer="https://lms.example", active=False)
    message = {"person": {"subject": "lms-sub-4471", "name": NAME}}
    add("lms.Launch", nonce="once", platform=platform, partitioned=False, message=message, at=now)
    add("sso.Identity", issuer="https://id.example", subject=EMAIL, connected=now, **hers)
    store = add("xapi.Store", endpoint="https://records.example/xapi", due=now, problem=f"400: {EMAIL} is unknown")
    add("xapi.Statement", store=store, row=1, uuid=uuid4(), body=f"{NAME} {HELD}", **there)
    summary = {"some_matched": [["log-id-5512", NAME]]}
    upload = add("imports.Upload", klass=klass, name="log.csv", uploaded=now, status="cancelled", summary=summary)
    add("imports.Alias", klass=klass, name="log-id-5512", upload=upload, **there)
    add("evidence.Document", klass=klass, origin="survey", subject=1, format="csv", made=now, file=NAME.encode())
    add("notices.Mail", address=EMAIL.upper(), subject="Join", text=HELD, created=now, due=now)
    add("privacy.ErasureRequest", asked=now, **hers)
    notify([school.teacher.user], lambda: f"{NAME}的申请", "/", now=now)
