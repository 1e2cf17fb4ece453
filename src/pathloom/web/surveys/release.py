"""The only way that answers leave this app, a named survey's own page aside."""

import json
from dataclasses import dataclass

import numpy as np
from django.utils.translation import gettext as _

from pathloom.engine.surveys.blocks import in_research
from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.questionnaire import Answers, tabulate
from pathloom.engine.surveys.scoring import scale_scores
from pathloom.web.surveys.consent import Purpose, consenting
from pathloom.web.surveys.models import Box, Survey, Wave
from pathloom.web.surveys.waves import pseudonym

WAVE, RESPONDENT = "wave", "respondent"


@dataclass(frozen=True)
class Row:
    enrolment_id: int | None
    answers: Answers
    block: int | None
    consents: bool


def scoring_of(survey: Survey, *, facets: bool = False) -> Scoring:
    return survey.questionnaire.scoring(facets=facets)


def released_waves(survey: Survey) -> list[Wave]:
    """Closed, with at least five responses; in the order in which they opened."""
    waves = Wave.objects.filter(survey=survey).order_by("opens", "pk")
    return [wave for wave in waves if wave.is_released]


def _rows(survey: Survey, wave: Wave, *, research_only: bool) -> list[Row]:
    if survey.is_anonymous:
        rows = [Row(None, b["answers"], b["block"], b["research"]) for b in Box.objects.get(wave=wave).ballots]
    else:
        agreed = consenting(survey.klass)
        rows = [Row(r.enrolment_id, r.answers, r.block, r.enrolment_id in agreed) for r in wave.responses.all()]
    if not research_only:
        return rows
    usable = in_research([row.block for row in rows], [row.consents for row in rows])
    return [row for row, kept in zip(rows, usable, strict=True) if kept]


def dataset_of(survey: Survey, *, research_only: bool, wave: Wave | None = None) -> Dataset:
    """A row for each response to the released waves, or to one of them, in an order that depends on the answers alone.

    The category `wave` names its wave. Unless the survey is anonymous, the text `respondent` pairs a student's rows.
    Small groups are not yet hidden. A named survey has no research set.
    """
    waves = [each for each in released_waves(survey) if wave is None or each.pk == wave.pk]
    found: list[tuple[str, str, Answers]] = []
    for each in waves:
        rows = _rows(survey, each, research_only=research_only)
        coded = [(each.name, pseudonym(survey, r.enrolment_id) if r.enrolment_id else "", r.answers) for r in rows]
        found += sorted(coded, key=lambda row: (json.dumps(row[2], sort_keys=True), row[1]))
    names, codes = (np.array([row[place] for row in found], dtype=object) for place in (0, 1))
    variables = [Variable(WAVE, Measure.CATEGORY, names, _("Wave"), levels=tuple(each.name for each in waves))]
    if not survey.is_anonymous:
        variables.append(Variable(RESPONDENT, Measure.TEXT, codes, _("Pseudonym")))
    variables += tabulate(survey.questionnaire, [row[2] for row in found])
    return Dataset(tuple(variables), (_research_note(survey),) if research_only else ())


def _research_note(survey: Survey) -> str:
    if survey.is_named:
        return _("A named survey has no research set, since it would show who has consented.")
    return _(
        "Only responses with consent to research are included. Some of those may be left out too, "
        "so that the ones without consent cannot be picked out."
    )


def scores_by_student(wave: Wave, purpose: str = Purpose.RESEARCH) -> dict[int, dict[str, float]]:
    """Scale scores by enrolment id, for code and never for a staff page. Empty until the wave is released."""
    survey, research = wave.survey, Purpose(purpose) is Purpose.RESEARCH
    if survey.is_anonymous or wave not in released_waves(survey):
        return {}
    agreed = consenting(survey.klass, purpose)
    rows = [row for row in _rows(survey, wave, research_only=research) if row.enrolment_id in agreed]
    scores = scale_scores(Dataset(tabulate(survey.questionnaire, [row.answers for row in rows])), scoring_of(survey))
    return {
        row.enrolment_id: {scale: float(each[place]) for scale, each in scores.items() if not np.isnan(each[place])}
        for place, row in enumerate(rows)
        if row.enrolment_id
    }
