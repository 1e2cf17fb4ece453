"""OATutor's text and answers in our terms.

Its text is plain, not Markdown: `$$` encloses LaTeX, a backslash and an n end a line, and `##NAME` shows a figure.
"""

import re
from collections.abc import Callable

from pathloom.engine.tasks.formulas import evaluate
from pathloom.engine.tasks.plain_text import escape_markdown
from pathloom.errors import InputError
from pathloom.translation import gettext as _

_FORMULA = re.compile(r"\$\$(.*?)\$\$", re.DOTALL)
# OATutor's converter wraps every number, and every word with a hyphen, as if it were a formula.
_NO_FORMULA = re.compile(r"\d+(\.\d+)?|[A-Za-z]{3,}(-[A-Za-z]{2,})+|_{3,}|\s*")
_LINE_END = re.compile(r"\\n(?!eq\b)|\n")
_FIGURE = re.compile(r"##\s*([^\s#]+)(?:##)?")


def to_markdown(text: str, figure_path: Callable[[str], str]) -> str:
    """`figure_path` gives a figure's path in the course, such as images/a.png."""
    if "@{" in text:
        raise InputError(_("It uses OATutor's variables."))
    text = _FORMULA.sub(lambda found: found[1] if _NO_FORMULA.fullmatch(found[1]) else found[0], text)
    paragraphs = [""]
    for position, part in enumerate(_FORMULA.split(text)):
        if position % 2:
            paragraphs[-1] += f"$${part.strip()}$$"
            continue
        first, *others = [_plain_line(line, figure_path) for line in _LINE_END.split(part.replace("\\neq", "≠"))]
        paragraphs[-1] += first
        paragraphs += others
    return "\n\n".join(paragraph.strip() for paragraph in paragraphs if paragraph.strip())


def _plain_line(line: str, figure_path: Callable[[str], str]) -> str:
    pieces = []
    for position, part in enumerate(_FIGURE.split(line)):
        if position % 2:
            pieces.append(f"![{_('Figure')}]({figure_path(part)})")
        else:
            pieces.append(
                " " * part[:1].isspace() + escape_markdown(part) + " " * bool(part.strip() and part[-1] == " ")
            )
    return "".join(pieces)


def bare(answer: str) -> str:
    return answer.replace("$$", "").strip()


def numeric_key(answer: str) -> tuple[str, float] | None:
    """The answer as a formula and its tolerance, or None if it is not a number."""
    formula = re.sub(r"\\left|\\right|\\\$|\\[,;!]", "", bare(answer))
    formula = re.sub(r"\\times|\\cdot", "*", formula).replace("\\pi", "(3.141592653589793)")
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", formula):
        formula = formula.replace(",", "")
    formula = (
        re.sub(r"\\[dt]?frac\{(-?\d+)\}\{(\d+)\}", r"\1/\2", formula) if _is_fraction(formula) else _unnest(formula)
    )
    try:
        return formula, _tolerance(formula, abs(evaluate(formula, {})))
    except InputError:
        return None


def _is_fraction(latex: str) -> bool:
    return bool(re.fullmatch(r"\\[dt]?frac\{-?\d+\}\{\d+\}|-\\[dt]?frac\{\d+\}\{\d+\}", latex))


def _unnest(latex: str) -> str:
    """Rewrites fractions, roots and braces, from the inside out."""
    inner = r"\{([^{}]*)\}"
    for _round in range(min(latex.count("{"), 50)):
        latex = re.sub(rf"\\[dt]?frac{inner}{inner}", r"((\1)/(\2))", latex)
        latex = re.sub(rf"\\sqrt{inner}", r"sqrt(\1)", latex)
        latex = re.sub(rf"(?<![a-z}}]){inner}", r"(\1)", latex)
    return re.sub(r"(?<=[\d)])\s*(?=sqrt)", "*", latex)


def _tolerance(formula: str, size: float) -> float:
    """OATutor wants the exact key. Its questions seldom say how to round, so a fairly rounded answer counts here."""
    if decimal := re.fullmatch(r"-?(\d*)\.(\d+)", formula):
        places = max(len(decimal[2]), 2 if size < 1 else 1)
        may_be_cut_off = places >= 4 and len((decimal[1] + decimal[2]).lstrip("0")) >= 3  # as 0.2777 for 10/36
        return float(f"{1 if may_be_cut_off else 0.5}e-{places}")
    if size.is_integer():
        return 0
    fraction = re.fullmatch(r"-?\d+/(\d+)", formula)
    # Two decimals will do, unless they would blur a small number or let the next fraction pass.
    return float(f"{min(0.005, size / 40, 0.45 / int(fraction[1]) if fraction else 1):.2g}")
