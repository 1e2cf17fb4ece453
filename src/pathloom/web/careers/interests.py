"""The interest questionnaire, and the six scores that it gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from pathloom.engine.careers.occupation import RIASEC, Interests
from pathloom.engine.surveys.questionnaire import Question, Questionnaire, clean_answers
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.careers.models import Answers
from pathloom.web.profiles.api import set_interests
from pathloom.web.surveys.api import read_questionnaire


@dataclass(frozen=True)
class Score:
    kind: str  # Holland's name
    title: str
    share: float

    @property
    def points(self) -> int:
        return round(100 * self.share)


def questionnaire() -> Questionnaire:
    return read_questionnaire("interests")


def answers_of(user: User) -> dict[str, Any]:
    return Answers.objects.filter(user=user).values_list("points", flat=True).first() or {}


@transaction.atomic
def save_answers(user: User, given: Mapping[str, Any]) -> None:
    """Changes only the questions that are given. An empty answer takes hers back."""
    cleaned = clean_answers(questionnaire(), given)
    row = Answers.objects.select_for_update().get_or_create(user=user)[0]
    row.points = {key: point for key, point in row.points.items() if key not in given} | cleaned
    row.save()


def still_needed(points: Mapping[str, int]) -> list[Question]:
    """The open questions of each scale that has under half of its answers."""
    scales = [questionnaire().items_of(kind) for kind in RIASEC]
    thin = [items for items in scales if 2 * sum(item.key in points for item in items) < len(items)]
    return [item for items in thin for item in items if item.key not in points]


def score_interests(user: User) -> Interests:
    """Puts her scores into her profile: the mean of each scale's answers, from 0 to 1."""
    points = answers_of(user)
    if still_needed(points):
        raise InputError(_("Too few are answered to give all six scores. Answer some more of these."))
    scores = tuple(
        fmean((points[q.key] - 1) / (len(q.options) - 1) for q in questionnaire().items_of(kind) if q.key in points)
        for kind in RIASEC
    )
    set_interests(user, scores)
    return scores


@transaction.atomic
def forget_interests(user: User) -> None:
    Answers.objects.filter(user=user).delete()
    set_interests(user, ())


def named_scores(interests: Interests) -> list[Score]:
    """Highest first."""
    kinds = (_("Realistic"), _("Investigative"), _("Artistic"), _("Social"), _("Enterprising"), _("Conventional"))
    titles = {scale.key: scale.title.said(get_language() or "en") for scale in questionnaire().scales}
    scores = [Score(kind, titles[key], share) for key, kind, share in zip(RIASEC, kinds, interests, strict=False)]
    return sorted(scores, key=lambda score: -score.share)
