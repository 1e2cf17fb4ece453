"""A small school for the web tests: one course, two classes, and a person in every role."""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from django.test import Client
from django.utils import timezone

from pathloom.engine.answers import Reason
from pathloom.engine.course import Concept, Course, Option, Parameter, Resource, Skill, Task, TaskKind, Text, Unit
from pathloom.engine.tasks.marking import right_response
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.accounts.api import User, new_user
from pathloom.web.classes.api import Class, Enrolment, Role, add_member, create_class
from pathloom.web.courses import api as courses
from pathloom.web.learning.api import Source, next_serving, question_of, start_round, submit_answer
from pathloom.web.partners.api import Company, Member, Standing
from pathloom.web.registry.api import assign_adviser

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="40" height="20"/></svg>'


def task(key, concept, kind=TaskKind.SINGLE, level=1, **fields):
    """By default a single choice whose right option is "a"."""
    if kind in (TaskKind.SINGLE, TaskKind.MULTIPLE, TaskKind.ORDERING, TaskKind.MATCHING):
        right = {TaskKind.SINGLE: "a", TaskKind.MULTIPLE: "ab"}.get(kind, "")
        options = [
            Option(
                name,
                Text(f"Option {name.upper()}"),
                correct=name in right,
                feedback=Text("" if name in right else f"Feedback on {name.upper()}"),
                match=Text(f"Match {name.upper()}" if kind is TaskKind.MATCHING else ""),
            )
            for name in "abcd"
        ]
        fields.setdefault("options", tuple(options))
    fields = {"prompt": Text(f"Prompt of {key}"), "solution": Text(f"Solution of {key}"), **fields}
    return Task(key, kind, (concept,), level, hints=(Text("First hint"), Text("Second hint")), **fields)


def small_course():
    """costs -> margin -> break-even in the unit "money"; "pitch" stands alone, with a task of every type."""
    chain = ["costs", "margin", "break-even"]
    return Course(
        title=Text("Money basics"),
        units=(Unit("money", Text("Money")), Unit("people", Text("People"))),
        skills=(Skill("finance", Text("Financial literacy"), Text("EntreComp")),),
        concepts=(
            Concept(
                "costs", Text("Costs", {"zh-hans": "成本"}), "money", Text("Lesson ![a box](images/box.svg) $$x^2$$")
            ),
            Concept("margin", Text("Margin"), "money", Text("Lesson on margin"), ("costs",), skills=("finance",)),
            Concept("break-even", Text("Break-even"), "money", Text("Lesson"), ("margin",), 2, ("finance",)),
            Concept("pitch", Text("Pitching"), "people", Text("Lesson on pitching")),
        ),
        tasks=(
            *(task(f"{key}-{n}", key, level=(n + 1) // 2) for key in chain for n in range(1, 7)),
            *(task(f"{key}-test", key, level=2, held_out=True) for key in chain),
            task("pitch-single", "pitch"),
            task("pitch-multiple", "pitch", TaskKind.MULTIPLE),
            task("pitch-ordering", "pitch", TaskKind.ORDERING, 2),
            task("pitch-matching", "pitch", TaskKind.MATCHING, 2),
            task("pitch-text", "pitch", TaskKind.TEXT, 3, accepted=(Text("runway"),)),
            task(
                "pitch-numeric",
                "pitch",
                TaskKind.NUMERIC,
                3,
                prompt=Text("What is twice {{n}}?"),
                parameters=(Parameter("n", low=101, high=400),),
                answer="2 * n",
            ),
        ),
        resources=(Resource("sheet", Text("A worksheet"), ("costs",), body=Text("Read me")),),
    )


def person(username, **flags):
    user = new_user(username, username.title(), **flags)
    user.save()
    return user


def partner_of(company, username, **fields):
    user = person(username, is_partner=True, email=f"{username}@example.com")
    Member.objects.create(user=user, company=company, **fields)
    return user


def company_owner(username, name, standing=Standing.APPROVED):
    company = Company.objects.create(name=name, standing=standing, registered=timezone.now())
    return partner_of(company, username, is_owner=True)


def client_of(who):
    """A test client signed in as a user, or as an enrolment's user."""
    client = Client()
    client.force_login(getattr(who, "user", who), backend="pathloom.web.accounts.sessions.Backend")
    return client


def enrol(klass, username, role=Role.STUDENT, section=None):
    return add_member(klass, person(username), role, section=section, now=timezone.now() - timedelta(days=30))


def published_class(teacher, content, name="Spring term", images=None):
    now = timezone.now()
    course = courses.create_course(teacher, CourseBundle(content, images or {}, []), now=now)
    courses.publish(course, by=teacher, now=now)
    return create_class(teacher, course, name=name, now=now - timedelta(days=30))


def change_task(klass, key, *, regrade=True, **fields):
    """Edit one task and publish."""
    course, now = courses.Course.objects.get(pk=klass.course_id), timezone.now()

    def change(draft):
        return replace(draft, tasks=tuple(replace(t, **fields) if t.key == key else t for t in draft.tasks))

    courses.change_draft(course, change, now=now)
    courses.publish(course, by=course.editors.first(), now=now, regrade=[key] if regrade else [])
    klass.refresh_from_db()


def serve(student, key, *, now=None, seed=1):
    """Put this very task to her, in a round."""
    now = now or timezone.now()
    concept = student.klass.content.task_by_key[key].concepts[0]
    return student.servings.create(
        round=start_round(student, now=now),
        version_id=student.klass.version_id,
        task=key,
        seed=seed,
        concept=concept,
        reason=Reason.START,
        mastery_before=0.3,
        served=now,
    )


def question(serving):
    return question_of(serving, courses.Reader(serving.enrolment.klass.course_id))


def respond(serving, response, *, now=None):
    """Her next try. True gives the right response, and False a wrong one."""
    asked = question(serving)
    if response is True:
        response = right_response(asked.task, asked.values)
    elif response is False:
        response = "b" if asked.task.kind is TaskKind.SINGLE else None
    attempt = serving.attempts + 1
    return submit_answer(serving, asked, response, attempt=attempt, now=now or timezone.now(), source=Source.PRACTICE)


def practise(student, concept, results, *, now=None):
    """One task on the concept for each result, as the tutor picks them. A wrong answer is not tried again."""
    for place, result in enumerate(results):
        moment = now + timedelta(seconds=place) if now else timezone.now()
        round_ = student.rounds.create(reason=Reason.CHOSEN, focus=[concept], started=moment)
        tasks = student.klass.content.practice_tasks[concept]
        serving = next_serving(student, round_, now=moment, rng=Random(place))
        if serving.concept != concept:  # a detour to a prerequisite
            serving.task, serving.concept = tasks[place % len(tasks)].key, concept
            serving.save()
        respond(serving, result, now=moment)


@dataclass
class School:
    course: courses.Course
    klass: Class
    other_class: Class
    admin: User
    staff: User  # keeps the registry
    adviser: User  # of `student` alone
    teacher: Enrolment
    assistant: Enrolment
    student: Enrolment  # in section A
    classmate: Enrolment  # in section B
    dropped: Enrolment
    other_teacher: Enrolment
    other_student: Enrolment
    company: Company
    partner: User  # its owner
    rival_partner: User
    pending_partner: User
    suspended_partner: User


def build_school():
    klass = published_class(person("teacher", is_teacher=True), small_course(), images={"box.svg": PICTURE})
    other = published_class(person("rival", is_teacher=True), small_course(), "Other class", {"box.svg": PICTURE})
    first, second = (klass.sections.create(name=name) for name in "AB")
    dropped = enrol(klass, "dropped")
    dropped.dropped = timezone.now()
    dropped.save()
    student, adviser = enrol(klass, "student", section=first), person("adviser", is_adviser=True)
    assign_adviser(adviser, student.user, now=timezone.now())
    partner = company_owner("partner", "Acme Bikes")
    return School(
        course=klass.course,
        klass=klass,
        other_class=other,
        admin=person("admin", is_admin=True),
        staff=person("staff", is_staff_member=True),
        adviser=adviser,
        teacher=klass.enrolments.get(role=Role.TEACHER),
        assistant=enrol(klass, "assistant", Role.ASSISTANT),
        student=student,
        classmate=enrol(klass, "classmate", section=second),
        dropped=dropped,
        other_teacher=other.enrolments.get(),
        other_student=enrol(other, "stranger"),
        company=partner.membership.company,
        partner=partner,
        rival_partner=company_owner("competitor", "Rival Wheels"),
        pending_partner=company_owner("hopeful", "Pending Pumps", Standing.PENDING),
        suspended_partner=company_owner("barred", "Suspended Saddles", Standing.SUSPENDED),
    )
