from dataclasses import replace

import pytest
from django.utils import timezone

from pathloom.engine.course import Resource, Text
from pathloom.engine.themes.grouping import Mix
from pathloom.engine.themes.theme import Goal, Reading
from pathloom.web.courses.api import change_draft, publish
from pathloom.web.groupwork.api import (
    Status,
    assign,
    assign_the_rest,
    fit_course,
    make_groups,
    mark_step,
    set_ways,
    start_project,
)
from pathloom.web.groupwork.forming import move_to_new_group
from pathloom.web.groupwork.tastes import tastes_of
from pathloom.web.groupwork.views.slots import offers_card
from pathloom.web.learning.api import Batch, LogRow, append
from pathloom.web.reading.api import record_finish, record_view
from pathloom.web.suggestions.api import set_interests
from pathloom.web.training.api import retire_fitted_on
from tests.web.groupwork.setups import COSTS, MARGIN, PITCH, YEAST, begun, theme, url
from tests.web.school import client_of, enrol


def shown(teacher, group):
    themes = teacher.get(url("choose", group)).context["themes"]
    return [each["option"].theme.title for each in themes], [
        material.resource.key for each in themes for material, _url, _concepts, _why in each["readings"]
    ]


@pytest.fixture
def teacher(school):
    return client_of(school.teacher)


def test_with_no_model_a_stated_rule_goes_by_interests_and_ways(school, teacher):
    group = begun(school, theme("sums", COSTS), theme("talk", PITCH), theme("craft", MARGIN, goal=Goal.MAKING))
    fit_course(school.course.pk, timezone.now())
    assert "by a plain rule" in teacher.get(url("choose", group)).text
    assert shown(teacher, group)[0][0] == "sums"
    set_interests(school.student, "pitching")
    assert shown(teacher, group)[0][0] == "talk"
    set_interests(school.student, "")
    set_ways(school.student, ["making"])
    assert shown(teacher, group)[0][0] == "craft"


def test_hosvd_oi_changes_the_order_of_themes_and_resources_until_it_is_retired(school, teacher):
    """Students who like making took up one theme and one text. Nothing in their tags says so."""
    now, klass, by = timezone.now(), school.klass, school.teacher.user
    texts = [Resource(key, Text(key), ("costs",), body=Text("Text")) for key in ("essay", "recipe")]
    change_draft(school.course, lambda draft: replace(draft, resources=tuple(texts)), now=now)
    publish(school.course, by=by, now=now)
    klass.refresh_from_db()
    readings = tuple(Reading(str(klass.course_id), each.key, each.key, (COSTS.id,)) for each in texts)
    themes = [theme("talk", PITCH, readings=readings), theme("bake", YEAST)]
    project = start_project(klass, themes, by=by, now=now)
    for way, option, text in zip(("culture", "making"), project.options.all(), texts, strict=True):
        group = project.groups.create(name=way)
        assign(group, option, Goal.OVERVIEW, due=now, by=by, now=now)
        for number in range(9):
            set_ways(student := enrol(klass, f"{way}{number}"), [way])
            record_view(student, text.key, now=now)
            record_finish(student, text.key, now=now)
            mark_step(student, group, group.path[0].key, Status.DONE, now=now)
    batch = Batch.objects.create(visible=True)
    append(student, [LogRow(key="old", source="import", batch=batch, concepts=["costs"], occurred=now)], now=now)
    set_ways(school.student, ["making"])
    fresh = move_to_new_group(project, school.student, now=now)
    teacher.post(url("choose", fresh), {"action": "dial", "notch": 0})

    assert shown(teacher, fresh) == (["talk", "bake"], ["essay", "recipe"])
    fit_course(klass.course_id, now)
    assert shown(teacher, fresh) == (["bake", "talk"], ["recipe", "essay"])
    fit_course(klass.course_id, now)
    assert klass.course.seats.get(job="themes").editions.count() == 1
    retire_fitted_on(klass, batch.pk, now=now)
    assert tastes_of(klass, now) is None


def test_the_dial_moves_a_theme_that_the_rest_of_the_class_has_down(school, teacher):
    now, by = timezone.now(), school.teacher.user
    themes = [theme("sums", COSTS, goal=Goal.MAKING), theme("bake", YEAST, MARGIN, goal=Goal.MAKING)]
    project = start_project(school.klass, themes, by=by, now=now)
    for name in "abcdef":
        enrol(school.klass, name)
    [crowd] = make_groups(project, size=30, mix=Mix.MIXED, now=now)
    assign(crowd, project.options.first(), Goal.MAKING, due=now, by=by, now=now)
    set_ways(school.student, ["making"])
    group = move_to_new_group(project, school.student, now=now)
    for notch, order in [(0, ["sums", "bake"]), (4, ["bake", "sums"])]:
        teacher.post(url("choose", group), {"action": "dial", "notch": notch})
        assert shown(teacher, group)[0] == order
    assert "Moved up for breadth" in teacher.get(url("choose", group)).text


def test_a_best_fit_is_one_whose_material_supports_the_groups_goal(school):
    now, by = timezone.now(), school.teacher.user
    sums = replace(theme("sums", COSTS, goal=Goal.MAKING), goals=(Goal.OVERVIEW,))
    project = start_project(school.klass, [sums, theme("craft", MARGIN, goal=Goal.MAKING)], by=by, now=now)
    set_ways(school.student, ["making"])
    make_groups(project, size=2, mix=Mix.MIXED, now=now)
    assign_the_rest(project, due=now, by=by, now=now)
    assert project.groups.get().option.theme.title == "craft"


def test_the_designers_offers_are_ordered_for_a_whole_class(school, rf):
    offers = [theme("sums", COSTS), theme("talk", PITCH)]
    assert offers_card(rf.get("/"), school.klass, offers) == ""
    set_interests(school.student, "pitching")
    assert "1. talk" in offers_card(rf.get("/"), school.klass, offers)
