"""The demo's people. All are made up."""

from itertools import cycle, islice
from random import Random

from pathloom.formats.roster import RosterEntry
from pathloom.web.classes.api import Class

SIZE = 60
SECTIONS = ("Monday seminar", "Wednesday seminar", "Friday seminar")
# Whom each door opens as.
DOORS = {
    "teacher": "teacher",
    "student": "s1001",
    "newcomer": "s1060",
    "adviser": "adviser",
    "staff": "staff",
    "company": "nadia@velowick.example",
}

_GIVEN = (
    "Maya Jonas Amara Wei Sofia Omar Elin Mateo Priya Luca Hana Kwame Ines Arjun Zoe Felix Noor Tomas Mei Diego "
    "Freya Yusuf Chloe Ivan Leila Oscar Aiko Samuel Marta Tariq Nora"
)
_FAMILY = (
    "Lindqvist Okafor Chen Rossi Haddad Novak Silva Patel Tanaka Mensah Costa Weber Rahman Kowalski Zhang Moreno "
    "Berg Demir Martin Petrov Karimi Jansen Sato Adeyemi Ruiz Nguyen Murphy Kim Dubois"
)


def roster() -> list[RosterEntry]:
    people = islice(zip(cycle(_GIVEN.split()), cycle(_FAMILY.split()), cycle(SECTIONS)), SIZE)
    return [
        RosterEntry(row, f"s{1000 + row}", f"{given} {family}", "", section)
        for row, (given, family, section) in enumerate(people, start=1)
    ]


def made_up_name(rng: Random) -> str:
    return f"{rng.choice(_GIVEN.split())} {rng.choice(_FAMILY.split())}"


def demo_class() -> Class | None:
    return Class.objects.filter(simulated=True).order_by("pk").first()
