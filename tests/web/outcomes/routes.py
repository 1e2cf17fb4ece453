from unittest.mock import patch

from django.utils import timezone

from pathloom.web.outcomes.api import fit_outcome, register_outcome
from pathloom.web.outcomes.trial import OutcomeTrial
from tests.web.outcomes.cohort import KEY, Cohort
from tests.web.routing import REGISTRY, Route


def after_a_contest(school):
    cohort = Cohort(extra={"refund": lambda left: left * 1.0})
    register_outcome(cohort.outcome())
    with patch.object(OutcomeTrial, "entrants", ("linear",)):
        fit_outcome(KEY, now=timezone.now())
    cohort.size = 0  # the outcome stays registered, and must not be due in another test's sweep
    return [KEY]


ROUTES = {"outcomes:model": Route(REGISTRY, after_a_contest)}
