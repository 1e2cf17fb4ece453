from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.atlas.mentions import text_links
from pathloom.engine.course import Passage
from tests.engine.atlas.school import BIOLOGY, COURSES, atlas_of, changed, concept, course


def pairs(atlas):
    return {(link.head, link.kind.value, link.tail) for link in text_links(atlas)}


def test_a_lesson_that_uses_another_subjects_concept_is_a_bridge_with_its_quotation():
    link = next(each for each in text_links(atlas_of()) if each.head == "mathematics/probability")

    assert link.tail == "biology/genetic-cross"
    assert "calculate the probability of each random outcome" in link.evidence[0].text


def test_two_subjects_that_teach_one_concept_are_bridged():
    assert ("biology/protein", "related", "chemistry/protein") in pairs(atlas_of())


def test_a_word_in_another_sense_is_no_bridge():
    prison = course("Law", concept("Cell", "A cell is the room in which a prisoner serves the sentence of a court."))

    ends = {end for head, _kind, tail in pairs(atlas_of(law=prison)) for end in (head, tail)}

    assert not ends & {"mathematics/solution", "law/cell"}


def test_a_speakers_note_is_never_quoted():
    text = "Say that a gene has a probability for each random outcome of being passed on."
    wanted = ("mathematics/probability", "applies-to", "biology/gene")

    assert wanted in pairs(atlas_of(biology=changed(BIOLOGY, "Gene", passages=(Passage(text),))))
    assert wanted not in pairs(atlas_of(biology=changed(BIOLOGY, "Gene", passages=(Passage(text, note=True),))))


def test_the_order_of_the_courses_does_not_matter():
    assert text_links(join_courses(dict(reversed(COURSES.items())))) == text_links(atlas_of())
