"""Moodle XML. The reference is Moodle's importer, question/format/xml/format.php."""

import html
import re
from dataclasses import replace
from decimal import Decimal
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from pathloom.engine.course import Parameter
from pathloom.errors import InputError
from pathloom.formats.questions.answers import (
    FULL,
    Answer,
    Choice,
    Key,
    Numeric,
    Pairs,
    Steps,
    Typed,
    near,
    number,
    true_or_false,
)
from pathloom.formats.questions.calculated import MOODLE_CALLS, draws_from, parameter_names, with_our_calls
from pathloom.formats.questions.cloze import read_cloze
from pathloom.formats.questions.collecting import (
    Collector,
    Draw,
    Question,
    asks_nothing,
    marked_by_hand,
    no_such_task,
)
from pathloom.formats.questions.images import decode_base64
from pathloom.formats.questions.markup import Markup, blank_mark, loose_html, plain_text
from pathloom.formats.questions.sources import text_at
from pathloom.translation import gettext as _

# Moodle fills every question's overall feedback with "Your answer is correct." and the like, in the site's language.
_STOCK = re.compile(
    r"((your answer is|that's|votre réponse est|die antwort ist|su respuesta es|respuesta|sua resposta está) \w+"
    r"|[你您]的(回答|答案)是?不?(正确|错误)的?)[.。!]?",
    re.IGNORECASE,
)
_PRINTED = re.compile(r"\{=((?:[^{}]|\{[^{}]*\})++)\}|\{([^{}]+)\}")
_RELATIVE, _NOMINAL, _GEOMETRIC = "1", "2", "3"


def read_moodle(root: Element, collector: Collector) -> None:
    category = ""
    elements = root.findall("question")
    collector.expect(len(elements))
    for element in elements:
        kind = element.get("type", "")
        if kind == "category":
            category = category_name(text_at(element, "category/text"))
            continue
        collector.add(
            partial(_question, element, kind),
            name=text_at(element, "name/text"),
            words=plain_text(text_at(element, "questiontext/text")),
            kind=kind,
            category=category,
            find_file=partial(_embedded_file, element),
        )


def category_name(path: str) -> str:
    """A path such as $course$/top/Cells/Mitosis, in which // is a slash of the name."""
    parts = [part.replace("//", "/").strip() for part in re.split(r"(?<!/)/(?!/)", path.strip())]
    return " / ".join(part for part in parts if not re.fullmatch(r"\$\w+\$|top|", part))


def convert(markup: Markup, source: str, text_format: str, *, inline: bool = False) -> str:
    if text_format == "markdown":
        return markup.markdown(source, inline=inline)
    if text_format in ("plain", "plain_text"):
        return markup.plain(source, inline=inline)
    return markup.html(source if text_format == "html" else loose_html(source), inline=inline)


def _embedded_file(question: Element, source: str) -> bytes | None:
    path = unquote(source.partition("?")[0]).removeprefix("@@PLUGINFILE@@")
    if path == text_at(question, "image"):
        return decode_base64(text_at(question, "image_base64"))
    found = {file.text or "" for file in question.iter("file") if _path_of(file) == path}
    return decode_base64(found.pop()) if len(found) == 1 else None


def _path_of(file: Element) -> str:
    return file.get("path", "/") + file.get("name", "")


def _question(element: Element, kind: str, markup: Markup) -> Question:
    return _Reader(element, markup).question(kind)


class _Reader:
    def __init__(self, element: Element, markup: Markup) -> None:
        self.element = element
        self.markup = markup
        stem = element.find("questiontext")
        self.text_format = "html" if stem is None else stem.get("format", "moodle_auto_format")
        self.names: dict[str, str] = {}

    def question(self, kind: str) -> Question:
        draws = self.draws() if kind in ("calculated", "calculatedsimple", "calculatedmulti") else [Draw()]
        stem = text_at(self.element, "questiontext/text")
        if kind in ("cloze", "multianswer"):
            stem, keys = read_cloze(stem, self.markup)
        elif kind in ("gapselect", "ddwtos"):
            stem, keys = self.gaps(stem)
        else:
            keys = [self.key(kind)]
        prompt = self.text(self.element.find("questiontext"), stem)
        if image := text_at(self.element, "image"):  # before Moodle 2
            prompt += "\n\n" + self.markup.html(f'<img src="{html.escape(image)}">')
        praise, feedback = (self.text(self.element.find(tag)) for tag in ("correctfeedback", "incorrectfeedback"))
        return Question(
            prompt,
            keys,
            solution=self.text(self.element.find("generalfeedback")),
            feedback="" if _STOCK.fullmatch(feedback) else feedback,
            praise="" if _STOCK.fullmatch(praise) else praise,
            hints=[self.text(hint) for hint in self.element.findall("hint")],
            draws=draws,
        )

    def text(self, holder: Element | None, source: str | None = None, *, inline: bool = False) -> str:
        if holder is None:
            return ""
        source = _source(holder) if source is None else source
        if self.names:
            source = _PRINTED.sub(self.printed, source)
        # Each text has files of its own, and every pasted picture is called image.png.
        shared = self.markup.find_file
        own = Element("files")
        own.extend(holder.findall("file"))
        self.markup.find_file = lambda address: _embedded_file(own, address) or shared(address)
        text = convert(self.markup, source, holder.get("format", self.text_format), inline=inline)
        self.markup.find_file = shared
        return text

    def key(self, kind: str) -> Key:
        answers = self.element.findall("answer")
        match kind:
            case "multichoice" | "calculatedmulti" | "multichoiceset" | "oumultiresponse":
                single = text_at(self.element, "single").lower() not in ("false", "0")
                choices = [self.answer(each, self.text(each, inline=True)) for each in answers]
                return Choice(choices, several=not single or kind in ("multichoiceset", "oumultiresponse"))
            case "truefalse":
                return self.truth([self.answer(each, _source(each).lower()) for each in answers])
            case "shortanswer":
                typed = [self.answer(each, _source(each)) for each in answers]
                return Typed(typed, case_matters=text_at(self.element, "usecase") == "1", wildcards=True)
            case "numerical":
                read = [(self.answer(each, _source(each)), text_at(each, "tolerance")) for each in answers]
                numbers = [near(each.text, tolerance, each.credit, each.feedback) for each, tolerance in read]
                return Numeric(numbers, self.unit())
            case "calculated" | "calculatedsimple":
                return self.calculated(answers)
            case "matching" | "match" | "ddmatch":
                return Pairs([self.pair(each, kind) for each in self.element.findall("subquestion")])
            case "ordering":
                if text_at(self.element, "selecttype").upper() not in ("", "ALL", "0"):
                    self.markup.notes.append(_("Students get all of its steps, not a sample."))
                # The fraction is a step's place here.
                steps = sorted(answers, key=lambda each: number(each.get("fraction") or "0"))
                return Steps([self.text(each, inline=True) for each in steps])
            case "essay":
                raise marked_by_hand()
            case "description":
                raise asks_nothing()
            case "random" | "randomsamatch":
                raise InputError(_("It only draws other questions at random."))
        raise no_such_task()

    def answer(self, element: Element, text: str) -> Answer:
        old = text_at(element, "fraction")  # before Moodle 1.7, from 0 to 1
        credit = number(old) if old else number(element.get("fraction") or "0") / 100
        return Answer(text, float(credit), self.text(element.find("feedback")))

    def truth(self, answers: list[Answer]) -> Choice:
        if len(answers) != 2 or sum(each.credit >= FULL for each in answers) != 1:
            raise InputError(_("It needs one right and one wrong answer."))
        if {each.text for each in answers} != {"true", "false"}:  # in the site's language
            return Choice([replace(each, text=self.markup.html(each.text.capitalize())) for each in answers])
        false, true = sorted(answers, key=lambda each: each.text)
        return true_or_false(true.credit >= FULL, true.feedback, false.feedback)

    def pair(self, element: Element, kind: str) -> tuple[str, str]:
        match = element.find("answer")
        if kind == "ddmatch" or match is None:
            return self.text(element, inline=True), self.text(match, inline=True)
        return self.text(element, inline=True), self.markup.html(loose_html(_source(match)), inline=True)

    def gaps(self, stem: str) -> tuple[str, list[Key]]:
        """[[2]] is a gap for the second word, which is chosen among the words of its group."""
        boxes = [*self.element.findall("selectoption"), *self.element.findall("dragbox")]
        words = [(self.markup.html(loose_html(_source(box)), inline=True), text_at(box, "group")) for box in boxes]
        keys: list[Key] = []

        def blank(gap: re.Match[str]) -> str:
            if not 1 <= int(gap[1]) <= len(words):
                raise InputError(_("The gap %(gap)s has no word.") % {"gap": gap[0]})
            right, group = words[int(gap[1]) - 1]
            offered = dict.fromkeys(word for word, its_group in words if its_group == group)
            keys.append(Choice([Answer(word, word == right) for word in offered]))
            return blank_mark(len(keys) - 1)

        return re.sub(r"\[\[(\d{1,4})\]\]", blank, stem), keys

    def unit(self) -> str:
        units = [(text_at(each, "unit_name"), text_at(each, "multiplier")) for each in self.element.iter("unit")]
        units = [(name, multiplier) for name, multiplier in units if name]
        if len(units) > 1 or (units and text_at(self.element, "unitgradingtype") not in ("", "0")):
            self.markup.notes.append(_("Students are shown its main unit, and answer in that alone."))
        main = next((name for name, multiplier in units if number(multiplier or "1") == 1), "")
        if units and not main:
            raise InputError(_("None of its units is the one that the answer is in."))
        return main

    def calculated(self, elements: list[Element]) -> Numeric:
        answers, kinds = [], set()
        for element in elements:
            answer = self.answer(element, self.formula(_source(element)))
            answers.append(replace(answer, tolerance=float(abs(number(text_at(element, "tolerance") or "0")))))
            if answer.credit >= FULL:
                kinds.add(text_at(element, "tolerancetype") or _RELATIVE)
        if len(kinds) > 1:
            raise InputError(_("It has several right numbers, and a task can have one."))
        if _GEOMETRIC in kinds:
            self.markup.notes.append(_("Its geometric tolerance is now a share of the answer, to either side."))
        return Numeric(answers, self.unit(), relative=_NOMINAL not in kinds, calculated=True)

    def formula(self, source: str) -> str:
        named = re.sub(r"\{([^{}]+)\}", lambda found: self.names.get(found[1], found[0]), html.unescape(source))
        return with_our_calls(named, MOODLE_CALLS)

    def printed(self, found: re.Match[str]) -> str:
        if found[1]:
            return self.markup.hold("{{" + self.formula(found[1]) + "}}")
        return self.markup.hold("{{" + self.names[found[2]] + "}}") if found[2] in self.names else found[0]

    def draws(self) -> list[Draw]:
        datasets = {text_at(each, "name/text"): each for each in self.element.iter("dataset_definition")}
        if not datasets:
            raise InputError(_("The file does not hold the numbers for its wildcards."))
        self.names = parameter_names(list(datasets))
        self.markup.has_parameters = True
        items = {
            self.names[name]: {
                text_at(item, "number"): number(text_at(item, "value")) for item in dataset.iter("dataset_item")
            }
            for name, dataset in datasets.items()
        }
        complete = [key for key in next(iter(items.values())) if all(key in values for values in items.values())]
        if complete:
            return draws_from([{name: values[key] for name, values in items.items()} for key in complete])
        return [Draw(tuple(_range(self.names[name], dataset) for name, dataset in datasets.items()))]


def _range(name: str, dataset: Element) -> Parameter:
    low, high = (float(number(text_at(dataset, f"{end}/text"))) for end in ("minimum", "maximum"))
    places = min(abs(int(number(text_at(dataset, "decimals/text") or "0"))), 10)
    return Parameter(name, low=low, high=high, step=float(Decimal(1).scaleb(-places)))


def _source(holder: Element) -> str:
    return text_at(holder, "text") or (holder.text or "").strip()
