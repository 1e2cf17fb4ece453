"""Grades and subjects, as columns, codes and titles give them."""

import re
import unicodedata

SCHOOL = ("PK", "K", *map(str, range(1, 14)))
_NUMERALS = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"]
_BANDS = {
    r"\b(?:ms|middle school)\b": "6-8",
    r"\b(?:hs|high school)\b": "9-12",
    r"\b(?:kg|kindergarten)\b": "k",
    "第一学段": "1-2",
    "第二学段": "3-4",
    "第三学段": "5-6",
    "第四学段|初中": "7-9",
    "小学": "1-6",
    "高中": "10-12",
}
_GRADE = r"(?:pk|k|1[0-3]|0?[1-9])"
_RANGE = re.compile(rf"(?<![a-z\d])({_GRADE})(?:\s*(?:[-–—~至到]|to|through)\s*({_GRADE}))?(?![a-z\d])")
_SPAN = rf"{_GRADE}(?:\s*(?:[-–—~至到]|to)\s*{_GRADE})?"
_IN_TITLE = re.compile(
    rf"(?<![a-z])(?:grades?|years?)[ _-]*({_SPAN})(?![a-z\d])|(?<!\d)({_SPAN})\s*(?:年级|(?:st|nd|rd|th)[ _-]grade)"
)
_IN_CODE = (
    re.compile(r"(?:CCSS\.Math\.Content\.)?(K|[1-8]|HS)(?:\.|[A-Z][-.])[A-Z]{1,3}\."),  # Common Core mathematics
    re.compile(r"(K|K-2|3-5|[1-5]|MS|HS)-(?:PS|LS|ESS|ETS)\d"),  # NGSS
    re.compile(r"(?:CCSS\.ELA-Literacy\.)?(?:R[LIFH]|RST|WHST|SL)\.(K|\d+(?:-\d+)?)\.\d"),  # Common Core English
)
_CODE_SUBJECTS = ("Mathematics", "Science", "English language arts")
_SUBJECTS = {
    "Computer science": "computer science|computing",
    "Mathematics": "maths?|mathematics",
    "Statistics": "statistics",
    "Biology": "biology",
    "Chemistry": "chemistry",
    "Physics": "physics",
    "Geography": "geography",
    "History": "history",
    "Economics": "economics",
    "Entrepreneurship": "entrepreneurship|entrecomp",
    "English language arts": "ela|language arts",
    "Social studies": "social (?:studies|sciences?)",
    "Science": "science|ngss",
}
_CHINESE_SUBJECT = re.compile("数学|物理|化学|生物学?|地理|历史|语文|英语|信息科技|信息技术|道德与法治|科学")


def read_grades(text: str) -> tuple[str, ...]:
    """A cell such as "K-2", "06, 07" or "七年级", grade by grade. Other words, such as "Undergraduate", are kept."""
    plain = re.sub(r"(?<=\d)(?:st|nd|rd|th|\.0)\b|grades?", " ", _with_digits(text))
    if re.search(r"stage|level|[a-z]{3}-\d|\d-[a-z]{3}|\d{4}", plain):  # not grades, or turned into a date
        return (text,)
    grades = _expanded(plain) or _expanded(_with_bands(plain))
    return grades or tuple(word for each in re.split("[,;，；|]", text) if (word := each.strip()))


def grades_in_title(title: str) -> tuple[str, ...]:
    """From a heading or a file's name, where a bare number is no grade."""
    plain = _with_digits(title)
    if spans := [found[1] or found[2] for found in _IN_TITLE.finditer(plain)]:
        return _expanded(",".join(spans))
    bands = [band for pattern, band in _BANDS.items() if re.search(pattern, re.sub(r"\b(?:ms|kg)\b", "", plain))]
    return _expanded(",".join(bands))


def grades_in_code(code: str) -> tuple[str, ...]:
    return next((read_grades(found[1]) for pattern in _IN_CODE if (found := pattern.match(code))), ())


def subject_in_code(code: str) -> str:
    return next((subject for pattern, subject in zip(_IN_CODE, _CODE_SUBJECTS, strict=True) if pattern.match(code)), "")


def subject_in_title(title: str) -> str:
    if found := _CHINESE_SUBJECT.search(title):
        return found[0]
    words = " ".join(re.findall("[a-z]+", title.lower()))
    return next((subject for subject, pattern in _SUBJECTS.items() if re.search(rf"\b(?:{pattern})\b", words)), "")


def _with_digits(text: str) -> str:
    def digits(numeral: re.Match[str]) -> str:
        return str(_NUMERALS.index(numeral[0]) + 1)

    plain = unicodedata.normalize("NFKC", text).lower()
    return re.sub(r"(?:十[一二]?|[一二三四五六七八九])(?=[-~至到、一二三四五六七八九十]{0,4}年级)", digits, plain)


def _with_bands(plain: str) -> str:
    for pattern, band in _BANDS.items():
        plain = re.sub(pattern, f" {band} ", plain)
    return plain


def _expanded(plain: str) -> tuple[str, ...]:
    places: set[int] = set()
    for found in _RANGE.finditer(re.sub(r"\bkg\b", "k", plain)):
        ends = [SCHOOL.index(end.lstrip("0").upper()) for end in found.groups() if end]
        places.update(range(min(ends), max(ends) + 1))
    return tuple(SCHOOL[place] for place in sorted(places))
