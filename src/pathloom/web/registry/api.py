"""What other apps use of the registry.

`{% slot "advising-home" %}` is on the page that staff and advisers open from the menu, "registry:home".
`records_erased` is for whatever an app has derived from records. The site's models are retired without it.
"""

from pathloom.formats.registry.sheets import Column, Row
from pathloom.web.registry.catalogue import (
    SEASON_NAMES,
    Calendar,
    Term,
    add_listings,
    catalogue,
    next_term,
    read_calendar,
    terms,
)
from pathloom.web.registry.corrections import ask_correction, record_time, record_title
from pathloom.web.registry.erasing import records_erased
from pathloom.web.registry.forms import SkillsForm, skill_choices
from pathloom.web.registry.kinds import STUDENT, Plan, RecordKind, register_record_kind
from pathloom.web.registry.models import Kind, Query, Record, Status, Student
from pathloom.web.registry.records import (
    add_activity,
    add_grades,
    add_internship,
    as_taken,
    histories,
    records_of,
    taken_by,
)
from pathloom.web.registry.students import (
    add_student,
    advisees_of,
    advisers_of,
    assign_adviser,
    audit_groups,
    audit_groups_of_students,
    background_of,
    student_of,
)
from pathloom.web.registry.wording import RESULTS

__all__ = [
    "RESULTS",
    "SEASON_NAMES",
    "STUDENT",
    "Calendar",
    "Column",
    "Kind",
    "Plan",
    "Query",
    "Record",
    "RecordKind",
    "Row",
    "SkillsForm",
    "Status",
    "Student",
    "Term",
    "add_activity",
    "add_grades",
    "add_internship",
    "add_listings",
    "add_student",
    "advisees_of",
    "advisers_of",
    "as_taken",
    "ask_correction",
    "assign_adviser",
    "audit_groups",
    "audit_groups_of_students",
    "background_of",
    "catalogue",
    "histories",
    "next_term",
    "read_calendar",
    "record_time",
    "record_title",
    "records_erased",
    "records_of",
    "register_record_kind",
    "skill_choices",
    "student_of",
    "taken_by",
    "terms",
]
