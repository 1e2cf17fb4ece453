"""Proposals to decide on, and an editor who decides as the page does."""

from itertools import count

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Concept, Passage, Relation, RelationKind, Text
from pathloom.engine.extraction.findings import Found
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.courses.api import Course, change_draft, create_course, read_draft
from pathloom.web.studio.api import Proposal, ProposedUnit, proposal_for
from tests.web.school import client_of, person

TOKENS = count()


def found(key, score=0.6, unit="cells", **fields):
    title = key.replace("-", " ")
    passage = Passage(f"We now turn to the {title}.", f"{unit}.pdf", 3)
    fields = {"definition": f"what {key} means", "passages": (passage,), **fields}
    return Found(Concept(key, Text(title), unit, **fields), score, {"defined": 1})


def link(head, tail, confidence=0.7, kind="prerequisite"):
    evidence = (Passage(f"Without {head} there is no {tail}.", "cells.pdf", 4),)
    return Relation(head, RelationKind(kind), tail, confidence, "One is defined by the other.", evidence)


def propose(course, *findings):
    Proposal.objects.bulk_create(proposal_for(course, each, position=at) for at, each in enumerate(findings))
    for at, key in enumerate(dict.fromkeys(each.concept.unit for each in findings if isinstance(each, Found))):
        ProposedUnit.objects.get_or_create(course=course, key=key, defaults={"title": key.title(), "position": at})


def course_of(content, user=None):
    user = user or person("ada", is_teacher=True)
    return create_course(user, CourseBundle(content, {}, []), now=timezone.now()), user


class Reviewer:
    def __init__(self, course, user):
        self.course, self.user, self.client = course, user, client_of(user)
        self.url = reverse("vetting:exchange", args=[course.pk])

    def post(self, *sent):
        self.state = self.client.post(f"{self.url}?queue", list(sent), content_type="application/json").json()
        return self.state["notes"]

    def attempt(self, do, **fields):
        """What she is told of it."""
        return self.post({"token": f"t{next(TOKENS)}", "command": {"do": do, **fields}})[0]

    def do(self, do, **fields):
        assert not self.attempt(do, **fields).get("message")

    def accept(self, *keys):
        self.do("accept", items=[key if " " in key else f"concept {key}" for key in keys])

    def undo(self):
        self.post()
        return self.attempt("undo", step=self.state["steps"][-1]["token"]).get("message")

    def change(self, change):
        change_draft(self.course, change, now=timezone.now())

    def card(self, item):
        return self.client.get(self.url, {"item": item}).json()["cards"][item]["html"]

    def offered(self, kind=None):
        self.post()
        return {row["id"]: row for row in self.state["rows"] if row["status"] == "open" and kind in (None, row["kind"])}

    @property
    def draft(self):
        return read_draft(Course.objects.get(pk=self.course.pk))

    @property
    def verdicts(self):
        return {f"{each.kind} {each.key}": (each.verdict, each.merged_into) for each in self.course.proposals.all()}
