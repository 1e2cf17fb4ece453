"""What other apps use of grades."""

from pathloom.web.grades.concepts import choose_concepts
from pathloom.web.grades.grading import Grade, grade_of, grades_in, grades_of
from pathloom.web.grades.rules import override_grade, remove_override, rule_of, set_rule

__all__ = [
    "Grade",
    "choose_concepts",
    "grade_of",
    "grades_in",
    "grades_of",
    "override_grade",
    "remove_override",
    "rule_of",
    "set_rule",
]
