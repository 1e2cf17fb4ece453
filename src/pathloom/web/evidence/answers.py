"""Reports and exports of a survey that the class answered."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.disclosure import sort_rows
from pathloom.engine.surveys.plan import Ancova, Plan, Waves
from pathloom.engine.surveys.scoring import scale_scores
from pathloom.errors import InputError
from pathloom.web.evidence.choices import Choices
from pathloom.web.evidence.documents import Origin
from pathloom.web.evidence.guarding import exported_rows, stacked
from pathloom.web.evidence.models import Document
from pathloom.web.surveys.api import RESPONDENT, WAVE, Survey, Wave, dataset_of, released_waves, scoring_of

if TYPE_CHECKING:
    from pathloom.formats.reports.document import Report


def prepare(survey: Survey, choices: Choices) -> tuple[Dataset, Scoring, Plan]:
    waves = released_waves(survey)
    places = sorted(place for place, wave in enumerate(waves) if wave.pk in (choices.wave, choices.before))
    if not places:
        raise InputError(_("This wave has no results."))
    chosen = [waves[place] for place in places]
    dataset = _rows(survey, chosen, choices.research_only)
    focus, scoring = waves[places[-1]], scoring_of(survey, facets=choices.facets)
    if np.count_nonzero(dataset.by_name[WAVE].values == focus.name) < SMALLEST_GROUP:
        raise InputError(_too_few())
    notes = [_consent_note()] if choices.research_only else []
    wholes, titles = scale_scores(dataset, scoring_of(survey)), scoring_of(survey).titles
    added = [Variable(key, Measure.NUMBER, wholes[key], titles[key]) for key in wholes if key not in scoring.scales]
    plan = choices.plan(opinions=opinions_of(survey))
    variables = {each.name: _named(survey, each) for each in dataset.variables}
    if choices.research_only:
        left_out = _cells(_rows(survey, chosen, False), choices.group) - _cells(dataset, choices.group)
        plan = replace(plan, round_parts=any(count < SMALLEST_GROUP for count in left_out.values()))
    if len(places) == 1:
        del variables[WAVE]
    else:
        plan = replace(plan, waves=Waves(WAVE, None if survey.is_anonymous else RESPONDENT, focus.name))
        if choices.ancova and choices.group and not survey.is_anonymous:
            pretests = _pretests(dataset, scoring, variables[WAVE].values == focus.name, chosen[0])
            added += pretests.values()
            plan = replace(plan, ancovas=tuple(Ancova(key, each.name, choices.group) for key, each in pretests.items()))
    scoring = replace(scoring, titles={**scoring.titles, **{each.name: each.label for each in added}})
    return Dataset((*variables.values(), *added), tuple(notes)), scoring, plan


def _named(survey: Survey, variable: Variable) -> Variable:
    """A group's label stands in the report's sentences, where a whole question would read badly."""
    question = survey.questionnaire.by_key.get(variable.name)
    if question is None or variable.measure is not Measure.CATEGORY:
        return variable
    short = (
        {"gender": _("Gender"), "year": pgettext("of study", "Year"), "discipline": _("Discipline")}
        if question.background
        else {}
    )
    return replace(variable, label=short.get(question.key, f"“{variable.label}”"))


def opinions_of(survey: Survey) -> frozenset[str]:
    return frozenset(each.key for each in survey.questionnaire.questions if not each.background)


def _rows(survey: Survey, waves: list[Wave], research_only: bool) -> Dataset:
    return stacked([dataset_of(survey, research_only=research_only, wave=wave) for wave in waves])


def _cells(dataset: Dataset, group: str) -> Counter[tuple[str, str, bool]]:
    """The size of each set that a report gives a mean of: by wave, by group, and all or only the paired."""
    names, cells = dataset.by_name, Counter[tuple[str, str, bool]]()
    people = names[RESPONDENT].values if RESPONDENT in names else range(len(dataset))
    levels, times = names[group].values if group else [""] * len(dataset), Counter(people)
    for wave, level, person in zip(names[WAVE].values, levels, people, strict=True):
        cells.update({(wave, each, paired) for each in ("", level) for paired in (False, times[person] > 1)})
    return cells


def _pretests(dataset: Dataset, scoring: Scoring, is_after: np.ndarray, before: Wave) -> dict[str, Variable]:
    """Each scale's earlier score, on the later row of the same person."""
    people, pretests = dataset.by_name[RESPONDENT].values, {}
    for key, scores in scale_scores(dataset, scoring).items():
        earlier = dict(zip(people[~is_after], scores[~is_after], strict=True))
        values = np.array([earlier.get(code, np.nan) for code in people])
        title = f"{scoring.titles[key]} ({before.name})"
        pretests[key] = Variable(f"{key} ({before.name})", Measure.NUMBER, np.where(is_after, values, np.nan), title)
    return pretests


def _report(document: Document) -> "Report":
    from pathloom.web.evidence.rendering import report_of

    survey = _survey(document)
    prepared = prepare(survey, Choices(**document.options))
    return report_of(*prepared, title=document.title, unvalidated=bool(survey.template))


def _data(document: Document) -> tuple[Dataset, Scoring]:
    survey = _survey(document)
    parts = [exported_rows(survey, wave) for wave in released_waves(survey)]
    parts = [sort_rows(part) for part in parts if len(part)]
    if not parts:
        raise InputError(_too_few())
    if not survey.is_anonymous:  # or a pseudonym would join what is shown of her in one wave to that in another
        background = {each.key for each in survey.questionnaire.questions if each.background}
        parts[1:] = [sort_rows(_blanked(part, background)) for part in parts[1:]]
    variables = stacked(parts).variables
    if not survey.is_named:  # a written answer can show whose row it is
        variables = tuple(each for each in variables if each.measure is not Measure.TEXT or each.name == RESPONDENT)
    return Dataset(variables), scoring_of(survey)


def _blanked(dataset: Dataset, names: set[str]) -> Dataset:
    blank = np.full(len(dataset), "", dtype=object)
    return Dataset(tuple(replace(each, values=blank) if each.name in names else each for each in dataset.variables))


def _survey(document: Document) -> Survey:
    if (survey := Survey.objects.filter(klass=document.klass, pk=document.subject).first()) is None:
        raise InputError(_("This survey has been deleted."))
    return survey


def _too_few() -> str:
    return _("Too few of these responses have consent to research. It takes five, and more if some have none.")


def _consent_note() -> str:
    return _(
        "Only responses with consent to research are included. Some of those may be left out too, so that the ones "
        "without consent cannot be picked out."
    )


SURVEY = Origin("survey", _report, _data, for_assistants=True)
