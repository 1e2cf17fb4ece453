"""Two small subjects whose material never names the other."""

from django.utils import timezone

from pathloom.engine.atlas.atlas import Link, Origin
from pathloom.engine.completion.curricula.completion import Completion
from pathloom.engine.course import Concept, Course, Passage, Relation, RelationKind, Resource, Standard, Text, Unit
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.courses.api import create_course, publish
from pathloom.web.linking.api import atlas_of
from pathloom.web.linking.proposing import store_proposals
from pathloom.web.linking.sources import sources_of
from tests.web.school import task

NOW = timezone.now()
NOTE = Passage("Half of them failed this last year.", "deck.pptx", note=True)


def concept(key, title, *prerequisites, **fields):
    return Concept(key, Text(title), "one", Text(f"All about {title.lower()}."), prerequisites, **fields)


def subject(name, *concepts, tasks=(), **fields):
    tasks = (*(task(f"{each.key}-1", each.key) for each in concepts), *tasks)
    units = (Unit("one", Text("One")),)
    return Course(Text(f"{name} 1"), subject=name, units=units, concepts=concepts, tasks=tasks, **fields)


BIOLOGY = subject(
    "Biology",
    concept("gene", "Gene"),
    concept("allele", "Allele", "gene"),
    concept("cross", "Pea cross", "allele", definition="breeding two pea plants"),
)
MATHS = subject(
    "Maths",
    concept("ratio", "Ratio"),
    concept(
        "chance", "Probability", "ratio", definition="a number for how likely", passages=(NOTE,), standards=("sp",)
    ),
    concept("cross", "Cross product", "ratio"),
    tasks=[task("exam", "chance", held_out=True)],
    resources=(
        Resource("dice", Text("Dice"), ("chance",), body=Text("Roll them.")),
        Resource("key", Text("Marking scheme"), ("chance",), body=Text("B, C, A"), staff_only=True),
    ),
    relations=(Relation("ratio", RelationKind.PREREQUISITE, "chance", evidence=(NOTE,)),),
    standards=(Standard("s", "Statistics"), Standard("sp", "Find chances.", "7.SP", parent="s")),
)


def own(user, content, *, published=True, **media):
    course = create_course(user, CourseBundle(content, **media), now=NOW)
    if published:
        publish(course, by=user, now=NOW)
    return course


QUOTED = Passage("A probability lies between 0 and 1.", "chance.pdf", 2)
BRIDGE = Link(
    "maths/chance", RelationKind.APPLIES_TO, "biology/cross", Origin.MODEL, 0.8, "Both count cases.", (QUOTED,)
)
WITHIN = Link("biology/gene", RelationKind.RELATED, "biology/cross", Origin.MODEL, 0.6, "Both are linked to “Ratio”.")
DOUBTED = Link(
    "biology/gene", RelationKind.PREREQUISITE, "biology/allele", confidence=0.2, reason="It may be backwards."
)


def predict(user, *suggested, doubted=()):
    """As if her search had found these."""
    store_proposals(user, sources_of(user), atlas_of(user), Completion(suggested, doubted))
