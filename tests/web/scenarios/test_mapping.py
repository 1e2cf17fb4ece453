from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Concept, Course, Text, Unit
from pathloom.web.classes.api import Role, create_class
from pathloom.web.courses import api as courses
from pathloom.web.scenarios.api import concept_map, unmapped_concepts
from tests.web.scenarios.editing import SMALL, Tab
from tests.web.school import client_of, enrol, person, published_class

TITLES = {"be": "Break-even analysis", "wc": "Managing working capital", "art": "Cubism"}


def course_of(titles):
    concepts = tuple(Concept(key, Text(title), "all") for key, title in titles.items())
    return Course(Text("Business"), units=(Unit("all", Text("All")),), concepts=concepts, log_only=True)


@pytest.fixture
def teacher(db):
    return person("teacher", is_teacher=True)


@pytest.fixture
def klass(teacher):
    return published_class(teacher, course_of(TITLES))


def open_mapping(who, klass):
    return Tab(client_of(who), reverse("scenarios:mapping", args=[klass.pk]))


def republish(teacher, klass, titles):
    course, now = courses.Course.objects.get(pk=klass.course_id), timezone.now()
    courses.change_draft(course, lambda draft: replace(draft, concepts=course_of(titles).concepts), now=now)
    courses.publish(course, by=teacher, now=now)
    klass.refresh_from_db()


def test_a_suggestion_counts_only_once_it_is_confirmed(teacher, klass):
    tab = open_mapping(teacher, klass)
    assert (tab.values["break-even"], tab.values["pricing"]) == ("Break-even analysis", "")
    assert "Earlier decisions are not logged again" in tab.response.text
    assert (concept_map(klass), unmapped_concepts(klass, SMALL)) == ({}, list(SMALL.concepts))
    assert tab.save() == {}
    assert concept_map(klass) == {"break-even": "be", "working-capital": "wc"}
    assert set(SMALL.concepts) - set(unmapped_concepts(klass, SMALL)) == {"break-even"}


def test_she_changes_and_clears_matches_and_a_cleared_one_is_not_suggested_again(teacher, klass):
    open_mapping(teacher, klass).save({"break-even": "", "runway": "Managing working capital"})
    assert open_mapping(teacher, klass).save() == {}
    assert concept_map(klass) == {"runway": "wc", "working-capital": "wc"}


def test_a_concept_that_leaves_the_course_unmaps_and_a_new_one_is_suggested(teacher, klass):
    open_mapping(teacher, klass).save()
    republish(teacher, klass, {"wc": TITLES["wc"], "rate": "Burn rate"})
    tab = open_mapping(teacher, klass)
    assert "Its match left the course" in tab.response.text and tab.values["runway"] == "Burn rate"
    assert concept_map(klass) == {"working-capital": "wc"}


def test_two_tabs_merge(teacher, klass):
    first, second = open_mapping(teacher, klass), open_mapping(teacher, klass)
    first.save({"pricing": "Cubism", "break-even": ""})
    second.save({"debt": "Cubism"})
    assert concept_map(klass) == {"pricing": "art", "debt": "art", "working-capital": "wc"}


def test_a_long_course_is_listed_once_and_searched_by_typing(teacher):
    titles = {f"c{n}": f"Topic {n}" for n in range(400)} | {"one": "Money", "two": "money"}
    klass = published_class(teacher, course_of(titles))
    tab = open_mapping(teacher, klass)
    assert tab.response.text.count("Topic 399") == 1
    assert "no concept “Topic 400”" in tab.save({"pricing": "Topic 400", "debt": " topic  7 "})["pricing"]
    assert concept_map(klass) == {}
    assert tab.save({"pricing": "money (two)"}) == {}
    assert concept_map(klass) == {"pricing": "two", "debt": "c7"}


def test_the_built_in_course_is_mapped_from_the_start_and_a_match_can_be_cleared(teacher):
    now = timezone.now()
    klass = create_class(teacher, courses.adopt_built_in_course(teacher, now=now), name="Autumn", now=now)
    assert unmapped_concepts(klass, SMALL) == []
    open_mapping(teacher, klass).save({"pricing": ""})
    assert unmapped_concepts(klass, SMALL) == ["pricing"]


def test_a_guest_teacher_cannot_change_what_other_teachers_classes_log(teacher, klass):
    guest = enrol(klass, "guest", Role.TEACHER)
    assert open_mapping(guest, klass).save() == {}
    create_class(teacher, klass.course, name="Evening class", now=timezone.now())
    tab = open_mapping(guest, klass)
    assert "only one of its editors" in tab.response.text
    assert tab.client.post(tab.url, {**tab.values, "pricing": "Cubism"}).status_code == 403


def test_confirming_in_an_ended_class_keeps_a_match_that_only_later_versions_have(teacher, klass):
    later = create_class(teacher, klass.course, name="Next term", now=timezone.now())
    klass.archived = True
    klass.save()
    republish(teacher, later, TITLES | {"cvp": "Covering costs"})
    open_mapping(teacher, later).save({"break-even": "Covering costs"})
    assert open_mapping(teacher, klass).save() == {}
    assert concept_map(later)["break-even"] == "cvp"
