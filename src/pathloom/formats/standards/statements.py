"""What every reader of standards ends with: keys, the hierarchy, levels, grades and the subject."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from pathloom.engine.course import Cognition, Standard
from pathloom.engine.extraction.coverage import in_outline
from pathloom.engine.extraction.frameworks import code_key, standard_key
from pathloom.engine.extraction.levels import level_of
from pathloom.errors import InputError
from pathloom.formats.standards.grades import grades_in_code, grades_in_title, subject_in_code, subject_in_title
from pathloom.formats.tables.cells import column_key
from pathloom.translation import gettext as _

MAX_STATEMENTS = 20_000
_LEVEL_WORDS = (
    "remember remembering knowledge recall 记忆 识记 了解",
    "understand understanding comprehension 理解",
    "apply applying application 应用 运用 掌握",
    "analyse analyze analysing analyzing analysis 分析",
    "evaluate evaluating evaluation 评价",
    "create creating synthesis 创造 综合",
)
_LEVELS = {word: Cognition(at) for at, words in enumerate(_LEVEL_WORDS, start=1) for word in words.split()}


def named_level(text: str) -> Cognition:
    return _LEVELS.get(column_key(text), Cognition.UNKNOWN)


def framework_of(name: str) -> str:
    """A file's name without its folder, its suffix, or the number that a second download adds."""
    stem = re.sub(r"(?:\.(?:\w{2,4}))?(?:\.gz)?$", "", PurePosixPath(name).name, count=1)
    return re.sub(r" ?\(\d\)$", "", stem).replace("_", " ").strip() or name


def check_count(count: int, name: str) -> None:
    if count > MAX_STATEMENTS:
        raise InputError(
            _("%(file)s has more than the limit of %(limit)s statements.")
            % {"file": name, "limit": f"{MAX_STATEMENTS:,}"}
        )


def finish(
    read: Sequence[Standard], framework: str, name: str, *, by_code: bool = False, subject: str = ""
) -> list[Standard]:
    """`read` has keys of the reader's own, which `parent` refers to. With `by_code`, codes also give parents.

    A lasting key comes from the code; where that is missing or repeats, also from the wording and the parent's.
    """
    check_count(len(read), name)
    codes = Counter(code_key(each.code) for each in read)
    coded = {code: each.key for each in read if (code := code_key(each.code)) and codes[code] == 1}
    if by_code:
        read = [replace(each, parent=_parent_by_code(each.code, coded) or each.parent) for each in read]
    about = f"{framework} {PurePosixPath(name).name}"
    subject, grades = subject or subject_in_title(about), grades_in_title(about)
    parents = {each.parent for each in read}
    done: dict[str, Standard] = {}
    kept: dict[str, Standard] = {}
    for each, _depth in in_outline(read):
        above = done.get(each.parent)
        is_title = each.key in parents and not each.code
        unique = code_key(each.code) in coded
        distinction = "" if unique else each.identifier or f"{above.key if above else ''}\n{each.statement}"
        key = standard_key(each.framework or framework, each.code, distinction)
        standard = replace(
            each,
            key=key,
            parent=above.key if above else "",
            framework=each.framework or framework,
            level=each.level or (Cognition.UNKNOWN if is_title else level_of(each.statement)),
            grades=each.grades or grades_in_code(each.code) or (above.grades if above else ()) or grades,
            subject=each.subject or subject_in_code(each.code) or (above.subject if above else "") or subject,
        )
        if twin := kept.get(key):  # listed again, as for another grade
            joined = tuple(dict.fromkeys(twin.grades + standard.grades)), tuple(dict.fromkeys(twin.links + each.links))
            standard = replace(twin, grades=joined[0], links=joined[1])
        done[each.key] = kept[key] = standard
    return list(kept.values())


def _parent_by_code(code: str, coded: dict[str, str]) -> str:
    """K.CC.B.4a stands under K.CC.B.4, and 2.1.3 under 2.1."""
    parts = code_key(code).split(".")[:12]
    return next((coded[start] for end in range(len(parts) - 1, 0, -1) if (start := ".".join(parts[:end])) in coded), "")
