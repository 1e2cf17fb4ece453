"""QTI 1.2, as the specification, the Common Cartridge profile, Canvas and Blackboard write it."""

import html
from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from xml.etree.ElementTree import Element

from pathloom.errors import InputError
from pathloom.formats.questions.answers import (
    Answer,
    Choice,
    Key,
    Numeric,
    Pairs,
    Steps,
    Typed,
    between,
    near,
    number,
)
from pathloom.formats.questions.collecting import (
    Collector,
    Draw,
    Question,
    asks_nothing,
    marked_by_hand,
    no_such_task,
)
from pathloom.formats.questions.markup import FindFile, Markup, as_html, blank_mark, loose_html, plain_text
from pathloom.formats.questions.qti1_calculated import read_calculated
from pathloom.formats.questions.qti1_rules import Rule, read_rules
from pathloom.formats.questions.sources import text_at
from pathloom.translation import gettext as _

_RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
_BY_HAND = ("essay", "file_upload", "file upload", "short response", "long answer")
_UNSUPPORTED = ("hot spot", "hot_spot", "jumbled", "quiz bowl", "opinion", "likert", "pattern_match")
_PRAISE, _WRONG, _SOLUTION = (
    ("correct_fb", "correct"),
    ("general_incorrect_fb", "incorrect"),
    ("general_fb", "solution"),
)
_BOUNDS = ("vargte", "vargt", "varlte", "varlt")


def read_qti1(
    root: Element, collector: Collector, find_file: FindFile = lambda source: None, seen: set[str] | None = None
) -> None:
    """`seen` holds the questions of a package's earlier files: Canvas writes one in its bank and in each quiz."""
    seen = set() if seen is None else seen
    items = list(_items(root))
    collector.expect(len(items))
    for item, category in items:
        fields = _fields(item)
        origin = fields.get("assessment_question_identifierref") or item.get("ident")
        content = "".join(text.strip() for tag in ("presentation", "resprocessing") for text in _texts(item, tag))
        identity = sha256(f"{origin} {content}".encode()).hexdigest()
        if origin and identity in seen:
            continue
        seen.add(identity)
        labels = ("question_type", "cc_profile", "qmd_questiontype", "qmd_itemtype")
        kind = text_at(item, ".//bbmd_questiontype") or next(filter(None, map(fields.get, labels)), "item")
        words = text_at(item, "presentation//mattext") if item.find(".//mat_formattedtext") is None else ""
        collector.add(
            partial(_question, item, kind.lower()),
            name=item.get("title", ""),
            words=plain_text(words or text_at(item, "presentation//mat_formattedtext")),
            kind=kind,
            category=category,
            find_file=find_file,
        )


def _texts(item: Element, tag: str) -> Iterator[str]:
    return (text for part in item.findall(tag) for text in part.itertext())


def _items(root: Element) -> Iterator[tuple[Element, str]]:
    """Each item, with the title of its quiz or bank."""
    for part in root:
        title = "" if part.tag == "item" else part.get("title") or _fields(part).get("bank_title", "")
        yield from ((item, title) for item in part.iter("item"))


def _fields(element: Element) -> dict[str, str]:
    fields = [*element.findall("qtimetadata/qtimetadatafield"), *element.findall("itemmetadata/qtimetadata/*")]
    return {text_at(field, "fieldlabel"): text_at(field, "fieldentry") for field in fields}


def _html(element: Element, blanks: list[Element] | None = None) -> str:
    """The materials under an element. Those of a response are left out, and `blanks` get a mark in their place."""
    text = element.text or ""
    match element.tag:
        case "mattext" | "mat_formattedtext" if len(element):  # tags that were not escaped
            return as_html("".join(element.itertext()))
        case "mattext" if "html" in element.get("texttype", ""):
            return text
        case "mat_formattedtext":
            return as_html(text) if element.get("type") == "PLAIN_TEXT" else loose_html(text)
        case "mattext" | "matemtext":
            spaced = " " * text[:1].isspace() + as_html(text) + " " * text[-1:].isspace()
            return f"<em>{spaced}</em>" if element.tag == "matemtext" else spaced
        case "matbreak":
            return "<br>"
        case "matimage" | "matapplication" if element.get("uri") or text.strip():
            source = element.get("uri") or f"data:{element.get('imagtype', 'image/jpeg')};base64,{text.strip()}"
            return f'<img src="{html.escape(source)}">'
        case "mataudio" | "matvideo":
            return "<audio></audio>"
        case "altmaterial":
            return ""
    parts = []
    for child in element:
        if blanks and child in blanks:
            parts.append(_blank(child, blanks.index(child)))
        elif child.tag not in _RESPONSES and child.get("class") != "RIGHT_MATCH_BLOCK":
            parts.append(_html(child, blanks))
    return f"<div>{''.join(parts)}</div>" if element.tag in ("flow", "flow_mat") else "".join(parts)


def _blank(response: Element, position: int) -> str:
    """The specification lets the text around a blank stand inside the response."""
    parts = [*response.findall("material"), *response.findall("render_fib/*")]
    text = "".join(blank_mark(position) if part.tag == "response_label" else _html(part) for part in parts)
    return text if blank_mark(position) in text else text + blank_mark(position)


def _question(item: Element, kind: str, markup: Markup) -> Question:
    if any(word in kind for word in _BY_HAND):
        raise marked_by_hand()
    if any(word in kind for word in _UNSUPPORTED) or any(
        item.find(f".//{tag}") is not None for tag in ("render_hotspot", "response_xy", "response_grp")
    ):
        raise no_such_task()
    presentation = item.find("presentation")
    if presentation is None:
        raise asks_nothing()
    return _Reader(item, presentation, kind, markup).question()


class _Reader:
    def __init__(self, item: Element, presentation: Element, kind: str, markup: Markup) -> None:
        self.item, self.presentation, self.kind, self.markup = item, presentation, kind, markup
        self.responses = [element for element in presentation.iter() if element.tag in _RESPONSES]
        self.rules = read_rules(item)
        self.feedback = {each.get("ident", ""): each for each in item.iter("itemfeedback")}

    def question(self) -> Question:
        stem, draws = _html(self.presentation), [Draw()]
        calculated = self.item.find(".//calculated")
        keys: list[Key]
        if calculated is not None:
            stem, key, draws = read_calculated(calculated, stem, self.markup)
            keys = [key]
        elif "matching" in self.kind or "categorization" in self.kind:
            stem = "".join(map(_html, self.presentation.findall(".//flow[@class='QUESTION_BLOCK']"))) or stem
            keys = [self.pairs()]
        else:
            keys = [self.key(response) for response in self.responses]
            stem = self.with_blanks(stem)
        fallbacks = [link for rule in self.rules if rule.is_fallback and rule.points <= 0 for link in rule.links]
        solutions = [ident for ident, each in self.feedback.items() if each.find("solution") is not None]
        labels = {label.get("ident") for label in self.presentation.iter("response_label")}
        return Question(
            self.markup.html(stem),
            keys,
            solution=self.said([*_SOLUTION, *(ident for ident in solutions if ident not in labels)]),
            feedback=self.said([*_WRONG, *(link for link in fallbacks if link not in (*_SOLUTION, *solutions))]),
            praise=self.said(list(_PRAISE)),
            hints=[self.markup.html(_html(hint)) for hint in self.item.iter("hintmaterial")],
            draws=draws,
        )

    def with_blanks(self, stem: str) -> str:
        """Canvas and Blackboard write [name] for a blank. Elsewhere a blank stands where its response does."""
        names = [f"[{each.get('ident', '').removeprefix('response_')}]" for each in self.responses]
        titles = [f"[{text_at(each, 'material/mattext')}]" for each in self.responses]
        for marks in (names, titles):
            if all(mark in stem for mark in marks) and "[]" not in marks:
                for at, mark in enumerate(marks):
                    stem = stem.replace(mark, blank_mark(at))
                return stem
        inside = _html(self.presentation, self.responses)
        if len(self.responses) == 1 and plain_text(inside).endswith(blank_mark(0)):
            return inside.replace(blank_mark(0), "")
        is_choice = len(self.responses) == 1 and self.responses[0].find(".//render_fib") is None
        return inside.replace(blank_mark(0), "") if is_choice else inside

    def said(self, idents: list[str]) -> str:
        found = [self.feedback[ident] for ident in dict.fromkeys(idents) if ident in self.feedback]
        return self.markup.html("".join(f"<div>{_html(each)}</div>" for each in found if each.find("hint") is None))

    def said_by(self, rules: list[Rule], *more: str) -> str:
        """The feedback that belongs to one answer."""
        links = [*(link for rule in rules for link in rule.links), *more]
        return self.said([link for link in links if link not in (*_PRAISE, *_WRONG, *_SOLUTION)])

    def labels(self, response: Element) -> dict[str, str]:
        return {
            label.get("ident", ""): self.markup.html(_html(label) or as_html(label.text or ""), inline=True)
            for label in response.iter("response_label")
        }

    def name_of(self, response: Element) -> str | None:
        """Exports with one response are careless about its name."""
        return response.get("ident") if len(self.responses) > 1 else None

    def key(self, response: Element) -> Key:
        name = self.name_of(response)
        if "fill_in_multiple_blanks" in self.kind:  # Canvas lists what it accepts, and scores only the first
            return Typed([Answer(plain_text(_html(label)), 1) for label in response.iter("response_label")])
        if response.tag != "response_lid":
            return self.typed(response, name)
        labels = self.labels(response)
        cardinality = response.get("rcardinality", "Single").lower()
        if cardinality == "single":
            return self.single(labels, name)
        scoring = [rule for rule in self.rules if rule.points > 0 and set(rule.values(name)) & set(labels)]
        whole = [rule for rule in scoring if len(rule.condition.findall(".//varequal")) > 1]
        best = [rule for rule in whole if rule.points == max(each.points for each in whole)]
        if len({tuple(rule.values(name)) for rule in best}) > 1 or any(
            rule.condition.find("or") is not None for rule in best
        ):
            raise InputError(_("More than one set of its answers is right."))
        right = [value for rule in best[:1] or scoring for value in rule.values(name)]
        if cardinality == "ordered":
            return self.steps(labels, best[0].tests(name, "varequal") if best else [])
        return Choice(
            [
                Answer(text, ident in right, self.said_by([r for r in self.rules if r.values(name) == [ident]], ident))
                for ident, text in labels.items()
            ],
            several=True,
        )

    def single(self, labels: dict[str, str], name: str | None) -> Choice:
        found = {}
        for ident in labels:
            if name is None:
                found[ident] = [rule for rule in self.rules if rule.holds_for(ident, set(labels))]
            else:
                found[ident] = [rule for rule in self.rules if ident in rule.values(name)]
        points = {ident: max((rule.points for rule in rules), default=0) for ident, rules in found.items()}
        top = max([*points.values(), 0]) or 1
        if len(labels) > 1 and min(points.values()) == top:
            raise InputError(_("It takes any answer as right."))
        answers = [Answer(text, points[key] / top, self.said_by(found[key], key)) for key, text in labels.items()]
        return Choice(answers)

    def steps(self, labels: dict[str, str], tests: list[Element]) -> Steps:
        order = [(test.text or "").strip() for test in sorted(tests, key=lambda test: number(test.get("index", "0")))]
        if sorted(order) != sorted(labels):
            raise InputError(_("The file does not give the right order of all its steps."))
        return Steps([labels[ident] for ident in order])

    def typed(self, response: Element, name: str | None) -> Key:
        rules = [rule for rule in self.rules if rule.tests(name, "varequal", "varsubstring", "varsubset", *_BOUNDS)]
        if not rules:
            raise marked_by_hand()
        top = max(max(rule.points for rule in rules), 0) or 1
        box = response.find(".//render_fib")
        is_number = response.tag == "response_num" or "numeric" in self.kind
        if is_number or (box is not None and box.get("fibtype", "String") in ("Decimal", "Integer", "Scientific")):
            return Numeric([each for rule in rules for each in self.numbers(rule, name, rule.points / top)])
        answers, tests = [], [test for rule in rules for test in rule.tests(name, "varequal")]
        for rule in rules:
            partly = [
                test for test in rule.tests(name, "varsubstring", "varsubset") if test.get("setmatch") != "Matches"
            ]
            if len(partly) > 1 and rule.condition.find(".//or") is None:
                raise InputError(_("It looks for several words in the answer."))
            if rule.tests(name, "varsubstring", "varsubset"):
                self.markup.notes.append(_("An answer must now be the accepted words, not contain or resemble them."))
            for value in [*rule.values(name), *((test.text or "").strip() for test in partly)]:
                answers.append(Answer(value, rule.points / top, self.said_by([rule])))
        return Typed(answers, case_matters=any(test.get("case", "").lower() == "yes" for test in tests))

    def numbers(self, rule: Rule, name: str | None, credit: float) -> list[Answer]:
        said = self.said_by([rule])
        lows, highs = (
            [number(test.text or "") for test in rule.tests(name, *tags)] for tags in (_BOUNDS[:2], _BOUNDS[2:])
        )
        if len(lows) != len(highs):
            if credit > 0:
                raise InputError(_("Its range of right answers is open at one end."))
            return []
        if credit > 0 and rule.tests(name, "vargt", "varlt"):
            self.markup.notes.append(_("The ends of its range are now right too."))
        ranges = [between(low, high, credit, said) for low, high in zip(lows, highs, strict=True)]
        return [*ranges, *(near(value, "", credit, said) for value in rule.values(name))]

    def pairs(self) -> Pairs:
        # Blackboard's labels are empty, and stand for these by position.
        apart = self.presentation.findall(".//flow[@class='RIGHT_MATCH_BLOCK']/flow")
        matches = [self.markup.html(_html(each), inline=True) for each in apart]
        parents = {child: parent for parent in self.presentation.iter() for child in parent}
        pairs: list[tuple[str, str]] = []
        for response in self.responses:
            labels = self.labels(response)
            if matches:
                labels = dict(zip(labels, matches, strict=False))
            item = self.markup.html(_html(parents[response]) if matches else _own_html(response), inline=True)
            name = response.get("ident")
            right = [value for rule in self.rules if rule.points > 0 for value in rule.values(name) if value in labels]
            if "categorization" in self.kind:
                pairs += [(labels[value], item) for value in dict.fromkeys(right)]
            elif right:
                pairs += [(item, labels[value]) for value in dict.fromkeys(right)]
                pairs += [("", text) for text in labels.values()]
            else:
                raise InputError(_("The file does not give the match for each item."))
        return Pairs(pairs)


def _own_html(response: Element) -> str:
    return "".join(map(_html, response.findall("material")))
