"""Moodle's embedded answers, such as {1:SHORTANSWER:=Paris}. The reference is question/type/multianswer."""

import html
import re

from pathloom.formats.questions.answers import Answer, Choice, Key, Numeric, Typed, near, number
from pathloom.formats.questions.markup import Markup, blank_mark, plain_text

_FIELD = re.compile(
    r"\{\d*:(NUMERICAL|NM|SHORTANSWER(?:_C)?|SAC?|MWC?|MULTI(?:CHOICE|RESPONSE)(?:_[VH]?S?)?|M[CR][VH]?S?):"
    r"((?:\\.|(?!\{\d*:[A-Z])[^\\}])++)\}",
    re.DOTALL,
)
_CREDIT = re.compile(r"\s*(?:(=)|%(-?\d+(?:[.,]\d*)?)%)?")


def read_cloze(text: str, markup: Markup) -> tuple[str, list[Key]]:
    """The text with a mark for each field, and the fields' keys."""
    keys: list[Key] = []

    def blank(field: re.Match[str]) -> str:
        keys.append(_key(field[1], field[2], markup))
        return blank_mark(len(keys) - 1)

    return _FIELD.sub(blank, text), keys


def _key(kind: str, source: str, markup: Markup) -> Key:
    answers = []
    for part in filter(str.strip, re.split(r"(?<!\\)~", source)):
        weight = _CREDIT.match(part)
        assert weight is not None
        credit = 1 if weight[1] else float(number(weight[2] or "0")) / 100
        pieces = re.split(r"(?<![\\&])(?<!&amp;)#", part[weight.end() :], maxsplit=1)
        text, feedback = (re.sub(r"\\([}#~])", r"\1", piece).strip() for piece in [*pieces, ""][:2])
        answers.append((text, credit, markup.html(feedback)))
    if kind in ("NUMERICAL", "NM"):
        numbers = [(*plain_text(text).partition(":")[::2], credit, said) for text, credit, said in answers]
        return Numeric([near(*each) for each in numbers])
    if kind.startswith(("S", "MW")):
        typed = [Answer(html.unescape(text).strip(), credit, said) for text, credit, said in answers]
        return Typed(typed, case_matters=kind.endswith("C"), wildcards=True)
    choices = [Answer(markup.html(text, inline=True), credit, said) for text, credit, said in answers]
    return Choice(choices, several=kind.startswith(("MR", "MULTIRESPONSE")))
