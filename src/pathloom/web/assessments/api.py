"""What other apps use of tests and marked work."""

from pathloom.web.assessments.extensions import grant_extension, remove_extension
from pathloom.web.assessments.forms import MomentField
from pathloom.web.assessments.links import staff_url, student_url
from pathloom.web.assessments.marking import mark_work, return_work, unmark_work
from pathloom.web.assessments.models import Assessment, Extension, Sitting, Submission, Takes, TimedTest, Work
from pathloom.web.assessments.questions import question_of
from pathloom.web.assessments.release import release_results, withhold_results
from pathloom.web.assessments.results import Result, Status, assessments_of, register_excuses, results_of
from pathloom.web.assessments.rubrics import add_criterion
from pathloom.web.assessments.setting import create_test, create_work, set_weights
from pathloom.web.assessments.sittings import hand_in, hand_in_overdue, save_answer, start_sitting
from pathloom.web.assessments.submissions import submit_work

__all__ = [
    "Assessment",
    "Extension",
    "MomentField",
    "Result",
    "Sitting",
    "Status",
    "Submission",
    "Takes",
    "TimedTest",
    "Work",
    "add_criterion",
    "assessments_of",
    "create_test",
    "create_work",
    "grant_extension",
    "hand_in",
    "hand_in_overdue",
    "mark_work",
    "question_of",
    "register_excuses",
    "release_results",
    "remove_extension",
    "results_of",
    "return_work",
    "save_answer",
    "set_weights",
    "staff_url",
    "start_sitting",
    "student_url",
    "submit_work",
    "unmark_work",
    "withhold_results",
]
