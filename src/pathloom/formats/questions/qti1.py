"""QTI 1.2, as the specification, the Common Cartridge profile, Canvas and Blackboard write it."""

import re
from collections.abc import Iterator
from dataclasses import replace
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
    Unfit,
    between,
    near,
    number,
)
from pathloom.formats.questions.collecting import (
    Collector,
    Draw,
    Question,
    asks_nothing,
    by_pattern,
    exact_words,
    marked_by_hand,
    no_such_task,
)
from pathloom.formats.questions.images import FindFile
from pathloom.formats.questions.markup import Markup, as_html, blank_mark, plain_text
from pathloom.formats.questions.qti1_calculated import read_calculated
from pathloom.formats.questions.qti1_material import RESPONSES, html_of, own_html
from pathloom.formats.questions.qti1_rules import Rule, read_rules
from pathloom.formats.questions.sources import text_at
from pathloom.translation import gettext as _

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
    by_ident = {item.get("ident"): item for item, _category in items}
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
            partial(_question, item, kind.lower(), by_ident.get(fields.get("parent_stimulus_item_ident", "-"))),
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


def _question(item: Element, kind: str, stimulus: Element | None, markup: Markup) -> Question:
    """`stimulus` is the passage that Canvas shows beside the question."""
    if any(word in kind for word in _BY_HAND):
        raise marked_by_hand()
    if any(word in kind for word in _UNSUPPORTED) or any(
        item.find(f".//{tag}") is not None for tag in ("render_hotspot", "response_xy", "response_grp")
    ):
        raise no_such_task()
    presentation = item.find("presentation")
    if presentation is None:
        raise asks_nothing()
    passage = markup.html("".join(map(html_of, [] if stimulus is None else stimulus.findall("presentation"))))
    question = _Reader(item, presentation, kind, markup).question()
    return replace(question, prompt=f"{passage}\n\n{question.prompt}".strip())


class _Reader:
    def __init__(self, item: Element, presentation: Element, kind: str, markup: Markup) -> None:
        self.item, self.presentation, self.kind, self.markup = item, presentation, kind, markup
        self.responses = [element for element in presentation.iter() if element.tag in RESPONSES]
        self.rules = read_rules(item)
        self.feedback = {each.get("ident", ""): each for each in item.iter("itemfeedback")}
        self.used: set[str] = set()  # feedback that has found its place

    def question(self) -> Question:
        stem, draws = html_of(self.presentation), [Draw()]
        calculated = self.item.find(".//calculated")
        keys: list[Key]
        if calculated is not None:
            stem, key, draws = read_calculated(calculated, stem, self.markup)
            keys = [key]
        elif "matching" in self.kind or "categorization" in self.kind or self.shares_labels(stem):
            stem = "".join(map(html_of, self.presentation.findall(".//flow[@class='QUESTION_BLOCK']"))) or stem
            keys = [self.pairs()]
        else:
            keys = [self.key(response) for response in self.responses]
            stem = self.with_blanks(stem)
        fallbacks = [link for rule in self.rules if rule.is_fallback and rule.points <= 0 for link in rule.links]
        solutions = [ident for ident, each in self.feedback.items() if each.find("solution") is not None]
        labels = {label.get("ident") for label in self.presentation.iter("response_label")}
        question = Question(
            self.markup.html(stem),
            keys,
            solution=self.said([*_SOLUTION, *(ident for ident in solutions if ident not in labels)]),
            feedback=self.said([*_WRONG, *(link for link in fallbacks if link not in (*_SOLUTION, *solutions))]),
            praise=self.said(list(_PRAISE)),
            hints=[self.markup.html(html_of(hint)) for hint in self.item.iter("hintmaterial")],
            draws=draws,
        )
        unused = [each for ident, each in self.feedback.items() if ident not in self.used and each.find("hint") is None]
        if any(plain_text(html_of(each)) for each in unused):
            self.markup.notes.append(_("Some of its feedback is not kept."))
        return question

    def shares_labels(self, stem: str) -> bool:
        """Whether it is a matching question that does not say so: named items, each with the same choices."""
        offered = {tuple(map(html_of, each.iter("response_label"))) for each in self.responses}
        named = all(each.tag == "response_lid" and own_html(each) for each in self.responses)
        return len(self.responses) > 1 and named and len(offered) == 1 and "[" not in stem

    def with_blanks(self, stem: str) -> str:
        """Canvas and Blackboard write [name] for a blank. Elsewhere a blank stands where its response does."""
        names = [f"[{each.get('ident', '').removeprefix('response_')}]" for each in self.responses]
        titles = [f"[{text_at(each, 'material/mattext')}]" for each in self.responses]
        for marks in (names, titles):
            if all(mark in stem for mark in marks) and "[]" not in marks:
                for at, mark in enumerate(marks):
                    stem = stem.replace(mark, blank_mark(at))
                return stem
        inside = html_of(self.presentation, self.responses)
        if len(self.responses) == 1 and plain_text(inside).endswith(blank_mark(0)):
            return inside.replace(blank_mark(0), "")
        is_choice = len(self.responses) == 1 and self.responses[0].find(".//render_fib") is None
        return inside.replace(blank_mark(0), "") if is_choice else inside

    def said(self, idents: list[str]) -> str:
        self.used.update(idents)
        found = [self.feedback[ident] for ident in dict.fromkeys(idents) if ident in self.feedback]
        return self.markup.html("".join(f"<div>{html_of(each)}</div>" for each in found if each.find("hint") is None))

    def said_by(self, rules: list[Rule], *more: str) -> str:
        """The feedback that belongs to one answer."""
        links = [*(link for rule in rules for link in rule.links), *more]
        return self.said([link for link in links if link not in (*_PRAISE, *_WRONG, *_SOLUTION)])

    def labels(self, response: Element) -> dict[str, str]:
        return {label.get("ident", ""): self.label(label) for label in response.iter("response_label")}

    def label(self, label: Element) -> str:
        source = html_of(label) or as_html(label.text or "")
        # Blackboard writes "yes_no.false" for No.
        if pair := re.fullmatch(r"([a-z]+)_([a-z]+)\.(true|false)", plain_text(source) if "/" in self.kind else ""):
            source = pair[1 if pair[3] == "true" else 2].capitalize()
        return self.markup.html(source, inline=True)

    def name_of(self, response: Element) -> str | None:
        """Exports with one response are careless about its name."""
        return response.get("ident") if len(self.responses) > 1 else None

    def key(self, response: Element) -> Key:
        name = self.name_of(response)
        listed = list(response.iter("response_label"))
        if "fill_in_multiple_blanks" in self.kind and {each.get("answer_type") for each in listed} <= {
            None,
            "openEntry",
        }:
            # Canvas lists what it accepts, and scores only the first.
            ways = {each.get("scoring_algorithm") for each in listed}
            if ways & {"TextContainsAnswer", "TextCloseEnough"}:
                self.markup.notes.append(exact_words())
            return (
                by_pattern()
                if "TextRegex" in ways
                else Typed([Answer(plain_text(html_of(each)), 1) for each in listed])
            )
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
        return self.words(rules, name, top)

    def words(self, rules: list[Rule], name: str | None, top: float) -> Key:
        exact = [test for rule in rules for test in rule.tests(name, "varequal")]
        case_matters = any(test.get("case", "").lower() == "yes" for test in exact)
        # Canvas gives an answer one rule for its feedback and another for its score.
        found: dict[str, tuple[str, list[Rule]]] = {}
        for rule in rules:
            partly = rule.tests(name, "varsubstring", "varsubset")
            ways = {rule.way, *(test.get("setmatch", "contains").lower() for test in partly)}
            if "matches" in ways:
                return by_pattern()
            if len(partly) > 1 and rule.condition.find(".//or") is None:
                return Unfit(_("It looks for several words in the answer."))
            if "contains" in ways:
                self.markup.notes.append(exact_words())
            for value in [*rule.values(name), *((test.text or "").strip() for test in partly)]:
                found.setdefault(value if case_matters else value.lower(), (value, []))[1].append(rule)
        answers = [
            Answer(value, max(rule.points for rule in own) / top, self.said_by(own)) for value, own in found.values()
        ]
        return Typed(answers, case_matters)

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
        matches = [self.markup.html(html_of(each), inline=True) for each in apart]
        parents = {child: parent for parent in self.presentation.iter() for child in parent}
        pairs: list[tuple[str, str]] = []
        for response in self.responses:
            labels = self.labels(response)
            if matches:
                labels = dict(zip(labels, matches, strict=False))
            item = self.markup.html(html_of(parents[response]) if matches else own_html(response), inline=True)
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
