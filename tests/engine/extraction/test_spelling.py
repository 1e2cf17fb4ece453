import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.extraction.spelling import as_title, contrast, name_key


def pairs(text):
    return [tuple(pair.strip().split("/")) for pair in text.split(";")]


@pytest.mark.parametrize(
    ("first", "second"),
    pairs("""Fertilisation/fertilizations; break-even point/breakeven points; haemoglobin/hemoglobin; MVPs/MVP;
    colour vision/color vision; sulphuric acid/sulfuric acid; El Niño/El Nino; nuclei/nucleus; oestrogen/estrogen;
    centre of mass/center of mass; modelling/modeling; The Calvin cycle/Calvin cycle; catalyses/catalyzes"""),
)
def test_spellings_of_one_name_share_a_key(first, second):
    assert name_key(first) == name_key(second)


@pytest.mark.parametrize(
    ("first", "second"),
    pairs("statistic/statistics; Na/Na+; C/C++; alkane/alkene; four/for; $$x$$/$$y$$; prise/prize"),
)
def test_different_names_do_not(first, second):
    assert name_key(first) != name_key(second)


@pytest.mark.parametrize(
    ("first", "second"),
    pairs("""meiosis I/meiosis II; meiosis/meiosis I; mitosis/meiosis; independent variable/dependent variable;
    type 1 error/Type II error; polar bond/nonpolar bond; first quartile/third quartile; vitamin A/vitamin C;
    sampling with replacement/sampling without replacement; 有监督/无监督; 监督学习/无监督学习; 一阶导数/二阶导数"""),
)
def test_near_names_that_differ_in_meaning_are_in_contrast(first, second):
    assert contrast(first, second)
    assert contrast(second, first)


@pytest.mark.parametrize(
    ("first", "second"), pairs("type 1 error/Type I error; inert gas/noble gas; atomic number/Z; 监督学习/有监督学习")
)
def test_other_names_for_one_thing_are_not(first, second):
    assert not contrast(first, second)


@pytest.mark.parametrize(
    ("name", "title"),
    pairs("cell  wall/Cell wall; pH scale/pH scale; mRNA/mRNA; p-value/p-value; α particle/α particle; 细胞/细胞"),
)
def test_a_title_has_a_capital_unless_its_case_has_a_meaning(name, title):
    assert as_title(name) == title


@given(st.text(max_size=12))
def test_no_name_is_in_contrast_with_itself(name):
    assert not contrast(name, name)
    assert name_key(f" {name} ") == name_key(name)
