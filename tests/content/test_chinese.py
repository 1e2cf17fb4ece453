"""The built-in course and game can be read wholly in Chinese."""

import re
from dataclasses import fields, is_dataclass

import pytest

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.course import Text
from pathloom.formats.courses.reading import read_course
from pathloom.formats.markdown import render_markdown
from pathloom.formats.scenarios import built_in_scenarios

CHINESE = "zh-hans"
HAN = re.compile(r"[\u4e00-\u9fff]")
NAME, NUMBER = r"\{\w+\}", r"\{\{.*?\}\}"


def texts_in(value, where):
    if isinstance(value, Text):
        if value:
            yield where, value
    elif is_dataclass(value):
        where = f"{where}/{value.key}" if hasattr(value, "key") else where
        for each in fields(value):
            yield from texts_in(getattr(value, each.name), f"{where}.{each.name}")
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from texts_in(each, f"{where}.{key}")
    elif isinstance(value, tuple | list):
        for each in value:
            yield from texts_in(each, where)


def placeholders(source, pattern, *, rescaled):
    """Millions become ten thousands in Chinese, so of such sums only the parameters must agree."""
    found = re.findall(pattern, source)
    return {tuple(re.findall(r"\b[a-z]\w*", each)) for each in found} if rescaled else set(found)


def faults(texts, placeholder):
    for where, text in texts:
        chinese = text.translations.get(CHINESE, "")
        words = re.findall(r"[A-Za-z]{2,}", re.sub(rf"{placeholder}|\$\$.*?\$\$", "", text.main, flags=re.S))
        rescaled = "}} million" in text.main
        ours, theirs = (placeholders(each, placeholder, rescaled=rescaled) for each in (text.main, chinese))
        if not chinese:
            if words and text.main != "EntreComp":
                yield f"{where}: no Chinese"
        elif ours != theirs:
            yield f"{where}: other placeholders"
        elif len(words) > 2 and not HAN.search(chinese):
            yield f"{where}: still English"


@pytest.fixture(scope="module")
def course_texts():
    return list(texts_in(read_course(BUILT_IN_COURSE).course, "course"))


def test_every_text_of_the_course_has_chinese_with_the_same_placeholders(course_texts):
    assert len(course_texts) > 1000
    assert list(faults(course_texts, NUMBER)) == []


def test_every_text_of_the_game_has_chinese_with_the_same_placeholders():
    companies = (".names.company", ".names.giant", ".names.discounter")  # these keep their Latin letters
    texts = [each for each in texts_in(built_in_scenarios(), "game") if not each[0].endswith(companies)]
    assert len(texts) > 1000
    assert list(faults(texts, NAME)) == []


def test_chinese_emphasis_is_rendered(course_texts):
    """Markdown leaves the stars in where they stand between punctuation and a Chinese character."""
    starred = [(where, text.in_language(CHINESE)) for where, text in course_texts]
    pages = [(where, render_markdown(source, image_url=str)) for where, source in starred if "*" in source]
    assert pages
    assert [where for where, html in pages if re.search(rf"\*\*|{HAN.pattern}\*|\*{HAN.pattern}", html)] == []


def test_chinese_texts_show_the_chinese_diagrams(course_texts):
    for where, text in course_texts:
        english, chinese = (re.findall(r"images/(\S+)\.svg", each) for each in (text.main, text.in_language(CHINESE)))
        assert chinese == [f"{name}.{CHINESE}" for name in english], where
