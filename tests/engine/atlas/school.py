"""Four small model-written courses. "Bean" occurs only in biology, and "solution" has two senses."""

from dataclasses import replace

from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.course import Cognition, Concept, Course, Resource, Standard, Task, TaskKind, Text


def concept(title, lesson, *before, **fields):
    return Concept(key_of(title), Text(title), "all", Text(lesson), tuple(map(key_of, before)), **fields)


def key_of(title):
    return title.lower().replace(" ", "-")


def course(subject, *concepts, **fields):
    return Course(Text(subject), subject=subject, concepts=concepts, **fields)


def changed(course, title, **fields):
    concepts = tuple(replace(each, **fields) if each.title.main == title else each for each in course.concepts)
    return replace(course, concepts=concepts)


BIOLOGY = course(
    "Biology",
    concept("Cell", "A cell is the smallest living unit, and a membrane surrounds it."),
    concept("Gene", "A gene is a stretch of DNA that passes to the offspring.", "Cell"),
    concept("Allele", "An allele is one form of a gene, such as the one for white beans.", "Gene"),
    concept(
        "Genetic cross",
        "A genetic cross of two beans lets us calculate the probability of each random outcome among the offspring.",
        "Allele",
    ),
    concept("Root", "The roots of beans take up water and minerals, and hold the plant in the ground.", "Cell"),
    concept(
        "Root nodule",
        "A root nodule of a bean holds bacteria that turn nitrogen gas into ammonia for the plant. "
        "In an experiment we observe the root nodules of beans, and measure their growth.",
        "Root",
    ),
    concept("Fertiliser", "Beans need little fertiliser, since their root nodules give them nitrogen.", "Root nodule"),
    concept("Protein", "A protein is a folded chain of amino acids joined by peptide bonds.", "Cell"),
    concept("Osmosis", "In osmosis, water crosses a membrane into the stronger solution of salt.", "Cell"),
    tasks=(
        Task("t1", TaskKind.TEXT, ("osmosis",), 1, Text("Why does a raisin swell?"), accepted=(Text("turgor"),)),
        Task("t2", TaskKind.TEXT, ("osmosis",), 1, Text("Why does a cucumber shrink?"), held_out=True),
    ),
    resources=(
        Resource("r1", Text("Digging up clover"), ("root-nodule",), body=Text("Wash the roots.")),
        Resource("r2", Text("Marking scheme"), ("root-nodule",), body=Text("Accept lupins."), staff_only=True),
    ),
)
MATHEMATICS = course(
    "Mathematics",
    concept("Fraction", "A fraction is a part of a whole."),
    concept(
        "Probability", "Probability measures how likely a random outcome is. Calculate it as a fraction.", "Fraction"
    ),
    concept("Tree diagram", "A tree diagram lists each random outcome with its probability.", "Probability"),
    concept("Solution", "A solution is a value of the unknown that makes an equation true.", "Fraction"),
)
CHEMISTRY = course(
    "Chemistry",
    concept("Ammonia", "Ammonia is a gas made from nitrogen gas and hydrogen."),
    concept("Haber process", "The Haber process makes ammonia from nitrogen under high pressure.", "Ammonia"),
    concept("Protein", "A protein is a polymer of amino acids, with peptide bonds along its chain."),
)
HISTORY = course(
    "History",
    concept("Feudalism", "Under feudalism a lord granted land, and peasants appear at the peak of the harvest."),
    concept("Magna Carta", "Magna Carta bound the king in the thirteenth century.", "Feudalism"),
)
COURSES = {"biology": BIOLOGY, "chemistry": CHEMISTRY, "history": HISTORY, "mathematics": MATHEMATICS}
STANDARDS = (
    Standard("chance", "Calculate the probability of a random outcome.", "M.7", grades=("7",), level=Cognition.APPLY),
    Standard(
        "nitrogen", "Explain how root nodules supply nitrogen.", "B.10", grades=("10",), level=Cognition.UNDERSTAND
    ),
    Standard("brine", "Prepare a salt solution in water.", "C.10", grades=("10",), level=Cognition.APPLY),
)


def atlas_of(*standards, **courses):
    return join_courses(COURSES | courses, standards)
