"""Columns that say who a row is about. They are no features, and one that repeats keeps a student's rows together."""

import re

import numpy as np

from pathloom.engine.outcomes.leaks import MOST_LEVELS, is_empty
from pathloom.engine.outcomes.protected import words_of
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable

_WHO = r"(student|stu|learner|pupil|user|person|participant|candidate|applicant|graduate|respondent|account)"
_KEY = r"(id|identifier|number|no|num|nr|code|key|ref)"
_PERSON = re.compile(
    rf"(\w+ )?{_WHO} ?{_KEY}|id ?{_WHO}|{_WHO}|[su]?id|id number|(roll|matric|matriculation|reg) ?{_KEY}"
    r"|\w*(学号|考号|考生号|证号)|(学生|学员|用户) ?(id|编号)|编号"
)
_NAME = re.compile(
    rf"({_WHO} ?)?((first|last|full|sur|given|family) ?)?name|({_WHO} ?)?e ?mail( address)?|phone( number)?"
    r"|\w*(姓名|名字|邮箱|手机号码?|电话)"
)
_ROW = re.compile(r"(s|sl|sr|serial|row|record|case) ?(no|number|num|id)|no|row|index|serial|unnamed|序号|行号")
_OTHER = re.compile(r"(.* )?(id|uuid|guid|identifier)|id .*|\w+编号")
LEAST_COUNTED = 30  # rows that count up one by one before the column is taken for their numbers


def is_identifier(variable: Variable) -> bool:
    """The id of a course or a school, which many rows share, is a category."""
    name, filled = words_of(variable.name), variable.values[~is_empty(variable)]
    distinct = len(set(filled.tolist()))
    if _PERSON.fullmatch(name) or _NAME.fullmatch(name) or _ROW.fullmatch(name):
        return distinct > 2
    if _OTHER.fullmatch(name):
        return distinct > min(MOST_LEVELS, len(filled) / 4)
    if variable.is_numeric:
        return len(filled) >= LEAST_COUNTED and bool((np.diff(filled) == 1).all())
    return variable.measure is Measure.TEXT and distinct == len(variable.values) and " " not in "".join(filled)


def is_shared_id(variable: Variable) -> bool:
    return bool(_OTHER.fullmatch(words_of(variable.name))) and not is_identifier(variable)


def grouping_column(identifiers: Dataset) -> Variable | None:
    """The one that best names a student, if it repeats. Namesakes with ids of their own are two students."""
    for pattern in (_PERSON, _NAME, _OTHER):
        if named := [each for each in identifiers.variables if pattern.fullmatch(words_of(each.name))]:
            if pattern is _NAME:
                named = [max(named, key=lambda each: group_codes(each).max())]
            return next((each for each in named if group_codes(each).max() + 1 < len(each.values)), None)
    return None


def group_codes(variable: Variable) -> np.ndarray:
    """Counted from 0. A row with no id is a group of its own."""
    empty = is_empty(variable)
    codes = np.empty(len(empty), int)
    known, codes[~empty] = np.unique(variable.values[~empty], return_inverse=True)
    codes[empty] = len(known) + np.arange(empty.sum())
    return codes
