from dataclasses import replace

from django.utils import timezone

from pathloom.engine.course import Cognition, CrossLink, Standard
from pathloom.formats.questions.bank import Bank, Imported
from pathloom.web.courses.api import change_draft
from pathloom.web.studio.api import add_files, files_of
from pathloom.web.studio.questions import store_bank
from tests.web.routing import ANY_TEACHER, TEACHER, Route
from tests.web.school import task
from tests.web.studio.building import upload


def with_file(school):
    add_files(school.course, [upload("quiz.gift", "Costs?{T}")], now=timezone.now())
    file = files_of(school.course).get()
    changed = Imported("Margins", "multichoice", task=task("asked", "margin"), notes=("Its time limit is left out.",))
    store_bank(file, Bank((changed, Imported("Plan", "essay", left_out="An essay cannot be marked."))))
    return [school.course.pk, file.pk]


def with_drafts(school):
    def mark(draft):
        link = CrossLink("related", "B.1")
        standard = Standard("b1", "Define costs.", "B.1", "Business", level=Cognition.REMEMBER, links=(link,))
        first = replace(draft.concepts[0], draft_lesson=True, standards=("b1",))
        tasks = tuple(replace(each, draft=each.key.startswith("pitch")) for each in draft.tasks)
        return replace(draft, standards=(standard,), concepts=(first, *draft.concepts[1:]), tasks=tasks)

    change_draft(school.course, mark, now=timezone.now())
    return [school.course.pk]


ROUTES = {
    "studio:new": Route(ANY_TEACHER),
    "studio:files": Route(TEACHER, lambda school: with_file(school)[:1]),
    "studio:file": Route(TEACHER, with_file, page=False),
    "studio:export": Route(TEACHER, lambda school: [school.course.pk, "csv"], page=False),
    "studio:starters": Route(TEACHER, with_drafts),
    "studio:standards": Route(TEACHER, with_drafts),
    "studio:questions": Route(TEACHER, lambda school: with_file(school)[:1]),
}
