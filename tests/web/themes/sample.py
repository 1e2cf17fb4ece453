"""A small theme written out in full, and a course that it could have been cut from."""

from django.utils import timezone

from pathloom.engine.atlas.atlas import Link, Origin
from pathloom.engine.course import Cognition, Concept, Course, Passage, Relation, Resource, Standard, Text, Unit
from pathloom.engine.course import RelationKind as Kind
from pathloom.engine.themes.theme import Brief, Covered, Member, Reading, Step, Theme
from pathloom.web.themes.api import save_theme
from tests.web.school import task

CELLS, GENES, CROSSES = "biology/cells", "biology/genes", "biology/crosses"
CHANCE, SAMPLES = "mathematics/chance", "mathematics/samples"
STANDARD = Standard("ls3", "Use probability to explain traits.", "LS3-3", grades=("10",), level=Cognition.APPLY)
QUOTATION = Passage("Each cross is a game of chance.", "genetics.pdf", 4)
NOTE = Passage("Do not tell them the answer yet.", "slides.pptx", 2, note=True)


def garden():
    """cells -> genes -> crosses in biology, chance -> samples in mathematics, and one bridge."""

    def concept(key, subject, definition, *needs, **fields):
        lesson = Text(f"{key.title()}: {definition}.")
        return Concept(key, Text(key.title()), "u", lesson, needs, definition=definition, subject=subject, **fields)

    concepts = (
        concept("cells", "Biology", "the units of living things"),
        concept("genes", "Biology", "what a bean inherits", "cells"),
        concept("crosses", "Biology", "breeding one bean with another", "genes", standards=("ls3",)),
        concept("chance", "Mathematics", "how likely an event is"),
        concept("samples", "Mathematics", "parts drawn from a population", "chance"),
        concept("sonnets", "Literature", "poems of fourteen lines"),
    )
    return Course(
        Text("Garden"),
        units=(Unit("u", Text("Unit")),),
        concepts=concepts,
        tasks=tuple(task(f"{each.key}-{n}", each.key) for each in concepts for n in range(4)),
        relations=(Relation("chance", Kind.APPLIES_TO, "crosses", 1, "It predicts a cross.", (NOTE, QUOTATION)),),
        resources=(
            Resource("film", Text("A film on crosses"), ("crosses",), "https://example.org/film"),
            Resource("key", Text("The marking scheme"), ("crosses",), body=Text("Secret"), staff_only=True),
        ),
        standards=(STANDARD,),
    )


def bean_theme(course=""):
    return Theme(
        "Beans by chance",
        "Can we predict a bean?",
        Brief("bean", "10", hours=3),
        (
            Member(GENES, "Genes", "Biology"),
            Member(CROSSES, "Crosses", "Biology"),
            Member(CHANCE, "Chance", "Mathematics"),
        ),
        (
            Link(GENES, Kind.PREREQUISITE, CROSSES),
            Link(CHANCE, Kind.APPLIES_TO, CROSSES, Origin.COURSE, 1, "It predicts a cross.", (NOTE, QUOTATION)),
        ),
        (Step(GENES, 60, "Sort beans."), Step(CHANCE, 60, "Toss coins."), Step(CROSSES, 60, "Cross plants.")),
        (Covered(STANDARD, (CROSSES,), True),),
        (Member(CELLS, "Cells", "Biology"),),
        (Reading(str(course), "film", "A film on crosses", (CROSSES,), "https://example.org/film"),),
        "A poster",
        0.5,
        0.25,
    )


def saved_theme(user, klass=None):
    return save_theme(user, bean_theme(klass.course_id if klass else ""), now=timezone.now(), klass=klass)
