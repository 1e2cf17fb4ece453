import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.careers.vocabulary import SKILLS, cues_in, find_skill, suggest_skills


def test_there_are_35_skills_and_33_knowledge_areas_each_with_its_own_label():
    assert [skill.kind for skill in SKILLS.values()] == ["skill"] * 35 + ["knowledge"] * 33
    assert all(find_skill(s.label.upper()) == find_skill(s.chinese_name) == s for s in SKILLS.values())
    assert find_skill("Juggling") is None


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Introduction to MARKETING", "Sales and Marketing"),
        ("Cash-flow, costs and margins", "Economics and Accounting"),
        ("Two case studies", "Reading Comprehension"),
        ("The art of negotiating", "Negotiation"),
        ("Ｐｙｔｈｏｎ程序设计", "Programming"),
        ("C++17", "Programming"),
        ("线性代数", "Mathematics"),
        ("专利与商标", "Law and Government"),
    ],
)
def test_a_title_suggests_its_skill_first(text, name):
    assert SKILLS[next(iter(suggest_skills(text)))].name == name


@pytest.mark.parametrize(
    ("brief", "name"),
    [
        ("Run a four-week Instagram campaign for our oat milk.", "Sales and Marketing"),
        ("Build an Android app in Kotlin.", "Programming"),
        ("Lighten our bike frame by finite element analysis.", "Engineering and Technology"),
        ("Reconcile accounts and chase invoices.", "Economics and Accounting"),
        ("运营小红书账号", "Communications and Media"),
    ],
)
def test_a_companys_own_words_suggest_the_main_skill(brief, name):
    assert find_skill(name).id in suggest_skills(brief)


@pytest.mark.parametrize("text", ["", "A general party on the lawn", "State of the art", "联合同学", "Aim at a label"])
def test_a_cue_inside_another_word_or_phrase_suggests_nothing(text):
    assert suggest_skills(text) == {}


def test_different_cues_add_weight_and_repeats_do_not():
    assert suggest_skills("patent patents patent") == {"2.C.8.b": 0.3}
    assert suggest_skills("patents and trademarks") == {"2.C.8.b": 0.51}
    assert cues_in("Patents and trademarks") == {"2.C.8.b": ("patents", "trademarks")}


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.text("aeis +-*&Ｃ会计算\n\0İß"))
def test_any_text_gives_known_skills_and_weights_in_range(text):
    found = suggest_skills(f"{text} chemistry", limit=68)
    assert "2.C.4.c" in found
    assert all(skill in SKILLS and 0 < weight <= 0.8 for skill, weight in found.items())
