"""Other cells of the registry's tables. Each reader raises ValueError with the cause."""

import re
import unicodedata
from collections.abc import Iterable

from pathloom.engine.careers.vocabulary import SKILLS, find_skill
from pathloom.formats.tables.cells import read_number, shorten
from pathloom.translation import gettext as _

NAMED_WEIGHT = 0.5  # of a skill that a table names without a weight


def read_amount(text: str, most: float, what: str) -> float | None:
    if not text:
        return None
    try:
        if 0 <= (amount := read_number(text)) <= most and not re.fullmatch(r"[1-9]\d*[.,]\d00", text):
            return amount
    except ValueError:
        pass
    raise ValueError(
        _("in “%(column)s”, “%(text)s” is not a plain number from 0 to %(most)g")
        % {"column": what, "text": shorten(text), "most": most}
    )


def read_level(text: str) -> int:
    """A year of study, from "2", "Year 2", "200" or "大二"."""
    plain = unicodedata.normalize("NFKC", text).translate(str.maketrans("一二三四五", "12345"))
    if match := re.fullmatch(r"\D*(\d)(?:00+|[.,]0+)?\D*", plain):
        return int(match[1])
    if text:
        raise ValueError(_("“%(text)s” is not a year of study, such as 2") % {"text": shorten(text)})
    return 0


def read_birth_year(text: str) -> int | None:
    """From a year, or a date that holds one."""
    if match := re.search(r"(?<!\d)((?:19|20)\d\d)(?:[01]\d[0-3]\d)?(?!\d)", unicodedata.normalize("NFKC", text)):
        return int(match[1])
    if text:
        raise ValueError(_("“%(text)s” has no year of birth in four digits") % {"text": shorten(text)})
    return None


def read_skills(text: str) -> tuple[dict[str, float], list[str]]:
    """From "Programming: 0.6; Writing". Gives the skills, and the names that are none."""
    skills, unknown = {}, []
    for part in filter(str.strip, re.split(r"[;|、]|,(?!\d)", unicodedata.normalize("NFKC", text))):
        name, _colon, weight = (each.strip() for each in part.partition(":"))
        if skill := find_skill(name):
            amount = read_amount(weight, 1, name)
            skills[skill.id] = NAMED_WEIGHT if amount is None else amount
        else:
            unknown.append(name)
    return skills, unknown


def skill_names(skills: Iterable[str]) -> str:
    return ", ".join(SKILLS[each].label for each in skills if each in SKILLS)
