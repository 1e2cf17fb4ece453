"""Decisions on partners' comments and cases. A comment changes nothing in the course, and a case becomes a reading."""

import re
from dataclasses import replace

from django.dispatch import Signal
from django.utils.translation import gettext as _

from pathloom.engine.course import Resource, Text
from pathloom.errors import InputError
from pathloom.web.studio.api import Contribution, Proposal
from pathloom.web.vetting.desk import Desk

# With `proposal`, `by` and `now`, inside the transaction that saves its new verdict, an undone one too.
contribution_decided = Signal()

_MARKUP = re.compile(r"[\\`*_\[\]<>#$|~&]")


def living_concepts(desk: Desk, contribution: Contribution) -> tuple[str, ...]:
    return tuple(key for key in dict.fromkeys(map(desk.follow, contribution.concepts)) if key in desk.concepts)


def add_case(desk: Desk, proposal: Proposal) -> None:
    resource = _reading(desk, proposal)
    if not resource.concepts:
        raise InputError(_("Its concepts are no longer in the course. Edit the case and choose others, or decline it."))
    if all(each.key != resource.key for each in desk.content.resources):
        desk.lay_out(replace(desk.content, resources=(*desk.content.resources, resource)))


def remove_case(desk: Desk, proposal: Proposal) -> None:
    accepted, resources = _reading(desk, proposal), desk.content.resources
    if any(each.key == accepted.key and replace(each, concepts=accepted.concepts) != accepted for each in resources):
        raise InputError(_("This case has been edited since. To take it out, remove it among the course's resources."))
    desk.lay_out(replace(desk.content, resources=tuple(each for each in resources if each.key != accepted.key)))


def _reading(desk: Desk, proposal: Proposal) -> Resource:
    case = desk.finding(proposal)
    concepts = living_concepts(desk, case)
    return Resource(f"case-{case.key}", Text(case.title), concepts, body=Text(_literal(case.text)), credit=case.credit)


def _literal(text: str) -> str:
    """As Markdown that shows what was typed, so that no link or picture can hide in it."""
    paragraphs = re.split(r"\n\s*\n", _MARKUP.sub(r"\\\g<0>", text.strip()))
    return "\n\n".join("  \n".join(line.strip() for line in each.splitlines()) for each in paragraphs)
