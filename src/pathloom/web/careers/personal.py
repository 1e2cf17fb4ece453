"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.careers.models import Answers, Feedback, Goal, Rehearsal, Release, Step
from pathloom.web.personal_data import Declaration, Hers, Impersonal

TITLE = _("Careers")
DATA: list[Declaration] = [
    Hers(Answers, "user", _("Answers to the interest questionnaire"), private="points"),
    Hers(Goal, "user", _("Career goal")),
    Hers(Step, "user", _("Career plan")),
    Hers(Rehearsal, "user", _("Answers to interview questions"), private="answer checks"),
    Hers(Feedback, "user", _("Whether advice was useful"), private="useful"),
    Impersonal(Release),
]
