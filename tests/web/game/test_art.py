import math
import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template

from pathloom.web.game.art import CAST, LOOKS, MOODS, Picture

START = Picture("software", "Nimbus", stage=1, staff=4, crowd=0.3, morale=0.5, quality=0.4, marketing=0.2)
BUSIEST = Picture("software", "Nimbus", 4, 40, 1, 1, 1, 1, stock=1, partner=True, rivals=(1, 1))
EVERY_BUILDING = [replace(BUSIEST, look=look, stage=stage) for look, stage in product(LOOKS, range(5))]


def render(tag, **values):
    return Template("{% load art %}{% " + tag + " %}").render(Context(values))


def scene(picture=START, **changes):
    return ElementTree.fromstring(render("company_scene picture", picture=replace(picture, **changes)))


def drawing(picture=START, **changes):
    """Without the label and the ids, which differ even where the eye sees no change."""
    markup = "".join(ElementTree.tostring(part, "unicode") for part in scene(picture, **changes))
    return re.sub(r'(id|href)="[^"]*"', "", markup)


def staff_of(svg):
    return [person.get("class") for team in svg.iter("g") if "staff" in team.get("class", "") for person in team]


def test_the_label_says_what_is_shown():
    svg = scene(partner=True)
    assert svg.get("role") == "img"
    assert svg.get("aria-label") == (
        "Nimbus: a co-working room with 4 people at work. Morale is steady. Few customers are about. "
        "The product is a prototype. A poster advertises it. A partner’s van is outside."
    )


def test_a_name_stays_text():
    name = '<b>"A&B" {0} %s'
    svg = scene(name=name)
    assert svg.find(".//text").text == name
    assert svg.get("aria-label").startswith(name)


@pytest.mark.parametrize("name", ["W" * 80, "阳光能源合作社" * 6, "a long name " * 9])
def test_a_long_name_is_cut_to_fit_the_garage_and_is_whole_in_the_label(name):
    svg = scene(name=name, stage=0)
    sign = svg.find(".//text")
    assert sign.text.endswith("…") and name.startswith(sign.text[:-1])
    assert int(sign.get("textLength")) <= 140 and float(sign.get("font-size")) >= 9
    assert name.strip() in svg.get("aria-label")


def test_a_chinese_name_gets_a_full_square_for_each_character():
    sign = scene(name="阳光能源").find(".//text")
    assert int(sign.get("textLength")) == 4 * float(sign.get("font-size"))


@pytest.mark.parametrize("staff", [1, 7, 23, 40])
def test_everyone_is_seen_or_counted(staff):
    for picture in EVERY_BUILDING:
        svg = scene(picture, staff=staff)
        counted = sum(int(text.text) for text in svg.iter("text") if text.text.startswith("+"))
        assert len(staff_of(svg)) + counted == staff


def test_faces_turn_one_by_one_with_morale():
    def faces(morale, mood):
        return sum(mood in person for person in staff_of(scene(BUSIEST, morale=morale)))

    assert faces(0, "glum") == faces(1, "glad") == 40
    assert 0 < faces(0.6, "glad") < faces(0.7, "glad") < 40


@pytest.mark.parametrize("field", ["crowd", "quality", "marketing", "stock"])
def test_each_tenth_changes_the_drawing(field):
    assert len({drawing(**{field: tenths / 10}) for tenths in range(11)}) == 11


def test_each_building_rival_and_partner_changes_the_drawing():
    others = [replace(BUSIEST, rivals=(0.9, 1)), replace(BUSIEST, rivals=(1, 0.9)), replace(BUSIEST, partner=False)]
    assert len({drawing(picture) for picture in EVERY_BUILDING + others}) == 18


def test_a_value_past_an_end_is_drawn_as_that_end():
    wild = drawing(stage=9, crowd=math.inf, quality=math.nan, marketing=-1, rivals=(-2, 7))
    assert wild == drawing(stage=4, crowd=1, quality=0, marketing=0, rivals=(0, 1))


def test_a_closed_company_has_nobody_about():
    svg = scene(BUSIEST, closed=True)
    assert svg.findall(".//use") == []
    assert svg.get("aria-label") == "Nimbus has closed: a tower with its shutters down, in the rain."


def test_two_equal_scenes_share_no_id_and_each_refers_to_its_own():
    first, second = scene(), scene()
    ids = [{part.get("id") for part in svg.findall(".//*[@id]")} for svg in (first, second)]
    assert ids[0].isdisjoint(ids[1])
    assert {use.get("href")[1:] for use in first.iter("use")} == ids[0]


def test_the_busiest_scenes_stay_small():
    assert max(len(render("company_scene picture", picture=each).encode()) for each in EVERY_BUILDING) < 16_000


def test_each_character_and_mood_has_its_own_decorative_portrait():
    portraits = {render("portrait who mood=mood", who=who, mood=mood) for who, mood in product(CAST, MOODS)}
    assert len(portraits) == 12 * 3
    assert {ElementTree.fromstring(each).get("aria-hidden") for each in portraits} == {"true"}
    assert "large" in ElementTree.fromstring(render('portrait "mentor" size="large"')).get("class").split()


def test_all_paint_comes_from_classes_that_the_stylesheet_has():
    drawn = [scene(each, closed=closed) for each in EVERY_BUILDING for closed in (False, True)]
    drawn += [scene(quality=quality, morale=quality) for quality in (0, 0.3)]
    drawn += [ElementTree.fromstring(render("portrait who mood", who=w, mood=m)) for w, m in product(CAST, MOODS)]
    parts = [part for svg in drawn for part in svg.iter()]
    used = {name for part in parts for name in part.get("class", "").split()}
    styled = set(re.findall(r"\.([a-z][\w-]*)", Path(finders.find("game/art.css")).read_text()))
    assert used - styled == set()
    assert not any({"style", "fill", "stroke"} & set(part.attrib) for part in parts)
