"""Reports and exports of a survey that the class answered."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from django.utils.translation import gettext as _

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.disclosure import sort_rows
from pathloom.engine.surveys.plan import Ancova, Plan, Waves
from pathloom.engine.surveys.scoring import scale_scores
from pathloom.errors import InputError
from pathloom.web.evidence.choices import Choices
from pathloom.web.evidence.documents import Origin
from pathloom.web.evidence.guarding import People, Sides, people_in, safe_in_groups, safe_pairs, sides_of, stacked
from pathloom.web.evidence.models import Document
from pathloom.web.surveys.api import RESPONDENT, WAVE, Survey, Wave, released_waves, scoring_of

if TYPE_CHECKING:
    from pathloom.formats.reports.document import Report


def prepare(survey: Survey, choices: Choices) -> tuple[Dataset, Scoring, Plan]:
    waves = released_waves(survey)
    places = sorted(place for place, wave in enumerate(waves) if wave.pk in (choices.wave, choices.before))
    if not places:
        raise InputError(_("This wave has no results."))
    chosen = [sides_of(survey, waves[place]) for place in places]
    dataset = stacked([side for wave in chosen for side in (wave[:1] if choices.research_only else wave)])
    focus, scoring = waves[places[-1]], scoring_of(survey, facets=choices.facets)
    if np.count_nonzero(dataset.by_name[WAVE].values == focus.name) < SMALLEST_GROUP:
        raise InputError(_too_few())
    notes = [_consent_note()] if choices.research_only else []
    notes += [_group_note()] if choices.group else []
    wholes, titles = scale_scores(dataset, scoring_of(survey)), scoring_of(survey).titles
    added = [Variable(key, Measure.NUMBER, wholes[key], titles[key]) for key in wholes if key not in scoring.scales]
    plan, variables = choices.plan(), {each.name: _named(survey, each) for each in dataset.variables}
    if len(places) > 1 and survey.is_anonymous:
        plan = replace(plan, waves=Waves(WAVE, None, focus.name))
    elif len(places) > 1:
        paired, grouped = _paired(survey, waves, places, chosen, choices)
        people, is_after = variables[RESPONDENT], variables[WAVE].values == focus.name
        if lost := len(set(people.values[is_after]) & set(people.values[~is_after]) - paired):
            plan = replace(plan, cautions=(_pairs_note(lost),))
        codes = [code if code in paired else f"alone {row}" for row, code in enumerate(people.values)]
        variables[RESPONDENT] = replace(people, values=np.array(codes, dtype=object))
        plan = replace(plan, waves=Waves(WAVE, RESPONDENT, focus.name))
        if choices.ancova and choices.group:
            pretests = _pretests(dataset, scoring, is_after, grouped, waves[places[0]])
            added += pretests.values()
            plan = replace(plan, ancovas=tuple(Ancova(key, each.name, choices.group) for key, each in pretests.items()))
    scoring = replace(scoring, titles={**scoring.titles, **{each.name: each.label for each in added}})
    return Dataset((*variables.values(), *added), tuple(notes)), scoring, plan


def _named(survey: Survey, variable: Variable) -> Variable:
    """A group's label stands in the report's sentences, where a whole question would read badly."""
    question = survey.questionnaire.by_key.get(variable.name)
    if question is None or variable.measure is not Measure.CATEGORY:
        return variable
    short = {"gender": _("Gender"), "year": _("Year"), "discipline": _("Discipline")} if question.background else {}
    return replace(variable, label=short.get(question.key, f"“{variable.label}”"))


def _paired(
    survey: Survey, waves: list[Wave], places: list[int], chosen: list[Sides[Dataset]], choices: Choices
) -> tuple[People, People]:
    """Who is paired, and which of them with her group. Staff see each answer to a named survey anyway."""
    if survey.is_named:
        both = people_in(chosen[0].others) & people_in(chosen[1].others)
        return both, both
    known = dict(zip(places, chosen, strict=True))
    every = [known.get(place) or sides_of(survey, wave) for place, wave in enumerate(waves[: places[1] + 1])]
    pairs = safe_pairs([Sides(*map(people_in, each)) for each in every], *places)
    grouped = safe_in_groups(pairs, chosen, choices.group) if choices.group else pairs
    if choices.research_only:
        return pairs.research, grouped.research
    return pairs.research | pairs.others, grouped.research | grouped.others


def _pretests(
    dataset: Dataset, scoring: Scoring, is_after: np.ndarray, usable: People, before: Wave
) -> dict[str, Variable]:
    """Each scale's earlier score, on the later row of the same person."""
    people, pretests = dataset.by_name[RESPONDENT].values, {}
    for key, scores in scale_scores(dataset, scoring).items():
        earlier = dict(zip(people[~is_after], scores[~is_after], strict=True))
        values = np.array([earlier[code] if code in usable else np.nan for code in people])
        title = f"{scoring.titles[key]} ({before.name})"
        pretests[key] = Variable(f"{key} ({before.name})", Measure.NUMBER, np.where(is_after, values, np.nan), title)
    return pretests


def _report(document: Document) -> "Report":
    from pathloom.web.evidence.rendering import report_of

    survey = _survey(document)
    prepared = prepare(survey, Choices(**document.options))
    return report_of(*prepared, title=document.title, unvalidated=bool(survey.template))


def _data(document: Document) -> tuple[Dataset, Scoring]:
    """A named survey has no research set, and staff may see all of it."""
    survey = _survey(document)
    parts = [sides_of(survey, wave, for_export=True)[survey.is_named] for wave in released_waves(survey)]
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


def _group_note() -> str:
    return _(
        "A student's group is left blank wherever it could single out fewer than five, so the groups here can be "
        "smaller than in the class, and rare ones are missing."
    )


def _pairs_note(count: int) -> str:
    return _(
        "Students who answered both waves but are left unpaired, so that no comparison of two reports singles out "
        "fewer than five: %(count)d."
    ) % {"count": count}


SURVEY = Origin("survey", _report, _data, for_assistants=True)
