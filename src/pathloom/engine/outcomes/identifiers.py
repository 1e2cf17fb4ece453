"""Columns that say who a row is about. They are no features, and one that repeats keeps a student's rows together."""

import re

import numpy as np

from pathloom.engine.outcomes.leaks import MOST_LEVELS, is_empty
from pathloom.engine.outcomes.protected import words_of
from pathloom.engine.surveys.dataset import Dataset, Variable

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
_CODE = re.compile(r"[A-Za-z_-]{0,12}\d[\d_-]+|[0-9a-fA-F-]{8,}")  # S0042, or a hash
_TAUGHT = re.compile(r"course|module|class|section|school|unit|课|班|校")
LEAST_COUNTED = 30  # rows that count up one by one before the column is taken for their numbers
MOST_ROWS_EACH = 12  # on average, of a student whose id has no telling name


def is_identifier(variable: Variable) -> bool:
    """The id of a course or a school, which many rows share, is a category."""
    name, filled = words_of(variable.name), variable.values[~is_empty(variable)]
    distinct = set(filled.tolist())
    if variable.is_numeric and (filled % 1).any():
        return False
    if _PERSON.fullmatch(name) or _NAME.fullmatch(name) or _ROW.fullmatch(name):
        return len(distinct) > (5 if re.fullmatch(_WHO, name) else 2)  # “Graduate” may hold yes, no or unknown
    if _OTHER.fullmatch(name):
        return len(distinct) > min(MOST_LEVELS, len(filled) / 4)
    if variable.is_numeric:
        return len(filled) >= LEAST_COUNTED and bool((np.diff(filled) == 1).all())
    many = len(distinct) > max(MOST_LEVELS, len(filled) / MOST_ROWS_EACH)
    return many and not _TAUGHT.search(name) and all(map(_CODE.fullmatch, distinct))


def is_shared_id(variable: Variable) -> bool:
    return bool(_OTHER.fullmatch(words_of(variable.name))) and not is_identifier(variable)


def grouping_column(identifiers: Dataset) -> Variable | None:
    """Among those that repeat, a student's id, or else the one that tells most rows apart."""
    counts = {each: int(group_codes(each).max()) + 1 for each in identifiers.variables}
    repeated = sorted((each for each in counts if counts[each] < len(identifiers)), key=lambda each: -counts[each])
    named = [each for each in repeated if _PERSON.fullmatch(words_of(each.name))]
    likely = [each for each in repeated if counts[each] >= max(LEAST_COUNTED, len(identifiers) / MOST_ROWS_EACH)]
    return next(iter(named + likely), None)


def group_codes(variable: Variable) -> np.ndarray:
    """Counted from 0. A row with no id is a group of its own."""
    empty = is_empty(variable)
    codes = np.empty(len(empty), int)
    known, codes[~empty] = np.unique(variable.values[~empty], return_inverse=True)
    codes[empty] = len(known) + np.arange(empty.sum())
    return codes
