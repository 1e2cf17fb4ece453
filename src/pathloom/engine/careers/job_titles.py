"""A job title as people write it, matched to an occupation. A doubtful one matches nothing."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from pathloom.engine.careers.occupation import Occupation

SHORTEST_MISSPELT = 9  # letters; in a shorter title one letter makes another job: auditor, editor
# By the key of a built-in occupation.
OTHER_NAMES = {
    "founder": ("entrepreneur", "创始人", "自主创业"),
    "management-consultant": ("strategy consultant", "管理顾问"),
    "hr-specialist": ("hr specialist", "hr officer", "hr adviser", "recruiter", "人事专员", "招聘专员"),
    "digital-marketer": ("digital marketer", "新媒体运营"),
    "market-researcher": ("market researcher",),
    "account-executive": ("account executive", "sales executive", "sales representative", "销售代表"),
    "accountant": ("会计",),
    "auditor": ("审计", "审计员"),
    "software-developer": ("software engineer", "web developer", "computer programmer", "软件工程师", "程序员"),
    "business-analyst": ("business analyst",),
    "ux-designer": ("ux designer", "interaction designer", "交互设计师"),
    "content-writer": ("copywriter", "content writer", "文案"),
    "teacher": ("high school teacher", "高中教师", "初中教师"),
    "career-adviser": ("career advisor",),
}
_ASIDE = re.compile(r"\([^()]*\)|(,| - | at |@).*")
_GRADE = re.compile(r"( (i{1,3}|iv|\d|trainee|intern)|实习生|岗)$")
_ABOUT_ANOTHER = {"to", "of", "for", "and", "or"}  # "assistant to the founder" is no founder
_CHINESE = re.compile(r"([\u3400-\u9fff])")


class JobTitles:
    def __init__(self, occupations: Iterable[Occupation]) -> None:
        """Where two have one name or code, the earlier has it, unless they lie in different directions."""
        self._names: dict[str, Occupation] = {}
        self._codes: dict[str, Occupation | None] = {}
        for each in occupations:
            for name in (each.title, each.title_zh, *OTHER_NAMES.get(each.key, ())):
                if words := _words(name):
                    self._names.setdefault(" ".join(words), each)
            first = self._codes.setdefault(each.code, each)
            if each.key == each.code:  # the code's own, where ours are only near it
                self._codes[each.code] = each
            elif first and first.key != first.code and first.direction != each.direction:
                self._codes[each.code] = None
        self._codes.pop("", None)
        self._listed = list(self._names)

    def match(self, title: str) -> Occupation | None:
        """By code, by the whole title, by its ending ("senior data analyst"), or with one slip of the keys."""
        text = unicodedata.normalize("NFKC", title).strip().casefold()
        if coded := self._codes.get(text) or self._codes.get(f"{text}.00"):
            return coded
        if whole := self._names.get(" ".join(_words(text))):
            return whole
        words = _words(_GRADE.sub("", _ASIDE.sub("", text).strip()))
        for start, word in enumerate(words):
            if ending := self._names.get(" ".join(words[start:])):
                return ending
            if word in _ABOUT_ANOTHER:
                return None
        name = " ".join(words)
        if len(name) < SHORTEST_MISSPELT or not name.isascii():
            return None
        near = process.extract(name, self._listed, scorer=OSA.distance, score_cutoff=1, limit=2)
        return self._names[near[0][0]] if len(near) == 1 else None


def _words(text: str) -> list[str]:
    """In the singular. Each Chinese character is a word."""
    spaced = _CHINESE.sub(r" \1 ", unicodedata.normalize("NFKC", text).casefold())
    return [word.removesuffix("s") if len(word) > 3 else word for word in re.findall(r"[^\W_]+", spaced)]
