from django.utils.translation import gettext_lazy as _

RESULTS = {"passed": _("Passed"), "failed": _("Failed"), "withdrawn": _("Withdrawn"), "enrolled": _("Taking it")}
SCALE_NAMES = {
    "percent": _("Percentages"),
    "gpa4": _("Grade points, where A is 4"),
    "gpa5": _("Grade points, where 100% is 5"),
    "1": _("From 0 to 1, or Excel's percentages"),
    "5": _("Out of 5"),
    "10": _("Out of 10"),
    "20": _("Out of 20"),
    "german": _("From 1, the best, to 6"),
}
