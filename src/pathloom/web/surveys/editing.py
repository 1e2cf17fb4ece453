"""The builder's edits, each from one questionnaire to the next."""

from dataclasses import replace
from itertools import count

from django.utils.translation import gettext as _

from pathloom.engine.surveys.questionnaire import Question, Questionnaire, Scale
from pathloom.errors import InputError


def _free_key(questionnaire: Questionnaire, stem: str) -> str:
    taken = {*questionnaire.by_key, *(scale.key for scale in questionnaire.scales)}
    return next(key for number in count(1) if (key := f"{stem}{number}") not in taken)


def put_question(questionnaire: Questionnaire, question: Question) -> Questionnaire:
    """One with no key is new, and goes before the background questions. Sent twice, it is added once."""
    questions = questionnaire.questions
    if question.key:
        return replace(questionnaire, questions=tuple(question if q.key == question.key else q for q in questions))
    if any(replace(each, key="") == question for each in questions):
        return questionnaire
    added = (*questions, replace(question, key=_free_key(questionnaire, "q")))
    return replace(questionnaire, questions=tuple(sorted(added, key=lambda each: each.background)))


def remove_question(questionnaire: Questionnaire, key: str) -> Questionnaire:
    return replace(questionnaire, questions=tuple(each for each in questionnaire.questions if each.key != key))


def move_before(questionnaire: Questionnaire, key: str, other: str) -> Questionnaire:
    keys = list(questionnaire.by_key)
    if key != other and {key, other} <= set(keys):
        keys.remove(key)
        keys.insert(keys.index(other), key)
    moved = sorted((questionnaire.by_key[each] for each in keys), key=lambda each: each.background)
    return replace(questionnaire, questions=tuple(moved))


def put_scale(questionnaire: Questionnaire, scale: Scale) -> Questionnaire:
    scales = questionnaire.scales
    if any(str(each.title) == str(scale.title) and each.key != scale.key for each in scales):
        if any(replace(each, key="") == scale for each in scales):
            return questionnaire
        raise InputError(_("There is a scale of this name already."))
    if scale.key:
        return replace(questionnaire, scales=tuple(scale if each.key == scale.key else each for each in scales))
    return replace(questionnaire, scales=(*scales, replace(scale, key=_free_key(questionnaire, "scale"))))


def remove_scale(questionnaire: Questionnaire, key: str) -> Questionnaire:
    """Its items and facets stay, and pass to the scale that it was part of."""
    parent = next((each.parent for each in questionnaire.scales if each.key == key), "")
    scales = (replace(s, parent=parent) if s.parent == key else s for s in questionnaire.scales if s.key != key)
    questions = (replace(q, scale=parent) if q.scale == key else q for q in questionnaire.questions)
    return replace(questionnaire, scales=tuple(scales), questions=tuple(questions))
