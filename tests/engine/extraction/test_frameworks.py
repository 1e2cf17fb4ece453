from dataclasses import replace

from pathloom.engine.course import MAX_KEY_LENGTH, Cognition, CrossLink, Standard
from pathloom.engine.extraction.frameworks import StandardFinder, add_standards, standard_key, unplaced_links

PLOTS = Standard("a", "Draw box plots.", "HSS-ID.A.1", "Maths", level=Cognition.APPLY)
LINKS = Standard("l", "", "CCSS.Math.Content.HSS.ID.A.1", links=(CrossLink("science", "HS-LS3-3"),))


def test_adding_again_keeps_a_corrected_level_and_folded_links():
    (linked,) = add_standards([], [LINKS, PLOTS])
    assert linked == replace(PLOTS, links=LINKS.links)
    corrected = replace(linked, level=Cognition.CREATE)
    assert add_standards([corrected], [PLOTS, LINKS]) == (corrected,)


def test_new_wording_changes_only_a_level_that_was_not_corrected():
    reworded = replace(PLOTS, statement="Name box plots.", level=Cognition.REMEMBER)
    assert add_standards([PLOTS], [reworded])[0].level is Cognition.REMEMBER
    assert add_standards([replace(PLOTS, level=Cognition.CREATE)], [reworded])[0].level is Cognition.CREATE


def test_the_same_statement_from_another_file_keeps_its_key_and_gains_its_children():
    again = replace(PLOTS, key="b", framework="Copy")
    child = Standard("c", "Label them.", "HSS-ID.A.1a", "Copy", parent="b")
    assert [(each.key, each.parent) for each in add_standards([PLOTS], [again, child])] == [("a", ""), ("c", "a")]


def test_another_framework_may_reuse_a_code():
    other = Standard("b", "Name the planets.", PLOTS.code, "Science")
    assert add_standards([PLOTS], [other]) == (PLOTS, other)


def test_links_without_their_statement_are_named_and_not_added():
    assert add_standards([], [LINKS]) == ()
    assert unplaced_links([], [LINKS]) == [LINKS.code]
    assert unplaced_links([PLOTS], [LINKS]) == []


def test_codes_that_differ_only_in_their_dots_are_different():
    finder = StandardFinder([Standard("a", "x", "1.11"), Standard("b", "x", "11.1")])
    assert [each.key for each in finder.find("1.11")] == ["a"]


def test_long_names_give_short_and_distinct_keys():
    keys = {standard_key("f" * 200 + end, "c" * 200 + code) for end in "12" for code in "12"}
    assert len(keys) == 4
    assert max(map(len, keys)) <= MAX_KEY_LENGTH
