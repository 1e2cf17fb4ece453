"""The YAML file that names a survey's scales and says what to ask of them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields
from pathlib import Path

from pathloom.engine.surveys.dataset import Dataset, Scoring, Thresholds
from pathloom.engine.surveys.plan import Ancova, Mediation, Moderation, Pair, Plan, Waves
from pathloom.engine.surveys.scoring import bounds_of, nearest_name
from pathloom.errors import InputError
from pathloom.formats.courses.yaml_nodes import Node, read_yaml
from pathloom.formats.structured import file_bytes
from pathloom.formats.surveys import read_survey
from pathloom.formats.surveys.missing import EVERY_COLUMN, AmbiguousCode, refuse_likely_codes
from pathloom.translation import gettext as _

FIELDS = (
    "scales range reversed ranges titles title least_answered missing real words thresholds groups outcomes waves "
    "pairs ancova moderation mediation factors resamples"
)
FEWEST_RESAMPLES, MOST_RESAMPLES = 100, 100_000
MOST_FACTORS = 100
_NOTHING = ("~", "null", "Null", "NULL")


@dataclass(frozen=True)
class ScalesFile:
    title: str
    scoring: Scoring
    plan: Plan
    missing: tuple[str, ...] | dict[str, tuple[str, ...]]
    real: tuple[str, ...] | dict[str, tuple[str, ...]]
    words: dict[str, float]
    places: dict[str, Node]  # where each item is first named

    def read_answers(self, path: Path, plan: Plan) -> Dataset:
        keep = [name for name in plan.columns() if name not in self.scoring.scales or name in plan.groups]
        unbounded = [item for item in self.places if not bounds_of(self.scoring, item)]
        numbers = [*plan.measures(), *(name for name in plan.terms() if name not in plan.groups)]
        unbounded += [name for name in numbers if name in keep and name not in self.places]
        try:
            dataset = read_survey(
                path, scoring=self.scoring, missing=self.missing, real=self.real, words=self.words, keep=keep
            ).dataset
            self.require_items(dataset.by_name, path.name)
            refuse_likely_codes(dataset, unbounded, self.real, path.name)
        except AmbiguousCode as error:
            advice = _("In the YAML file, write “missing: %(entry)s” if it is a code, or “real: %(entry)s” if not.")
            entry = f"{error.column}: [{error.code}]"
            advice %= {"entry": f"{{{entry}}}"}
            if self.missing:
                advice += " " + _("Codes for every column then go under “%(key)s”, in quotes.") % {"key": EVERY_COLUMN}
            raise InputError(f"{error} {advice}") from None
        return dataset

    def require_items(self, columns: Collection[str], data_file: str) -> None:
        for item, place in self.places.items():
            if item not in columns:
                message = _("%(file)s has no column “%(item)s”.") % {"file": data_file, "item": item}
                unused = [column for column in columns if column not in self.places]
                raise place.error(message + (nearest_name(item, unused) or nearest_name(item, columns)))


def read_scales_file(path: Path, name: str = "") -> ScalesFile:
    name = name or str(path)
    root = read_yaml(name, file_bytes(path, name))
    given = root.fields("", FIELDS)
    for node in given.values():
        if node.value in _NOTHING and not node.quoted:
            node.value = ""
    places: dict[str, Node] = {}
    scoring, plan = _scoring(given, places), _plan(given)
    if not scoring.scales and not plan.measures():
        raise root.error(_("There are no scales. List them under “scales”, each as name: [item, item]."))
    return ScalesFile(
        given["title"].string(),
        scoring,
        plan,
        _codes(given["missing"]),
        _codes(given["real"]),
        {word: node.number() for word, node in given["words"].mapping().items()},
        places,
    )


def _codes(node: Node) -> tuple[str, ...] | dict[str, tuple[str, ...]]:
    return {name: _texts(each) for name, each in node.value.items()} if isinstance(node.value, dict) else _texts(node)


def _texts(node: Node) -> tuple[str, ...]:
    return tuple(each.value for each in _listed(node) if isinstance(each.value, str))


def _listed(node: Node) -> list[Node]:
    """A list of texts, whose brackets may be left off and whose commas may be Chinese."""
    found = []
    for each in node.items():
        text = each.string()
        bare = each is node
        split = not each.quoted and (bare or " " not in text.replace("， ", "，"))
        parts = re.split("[,，、]" if bare else "[，]", text) if split else [text]
        found += [Node(part.strip(), each.file, each.line, each.field) for part in parts if part.strip()]
    return found


def _scoring(given: dict[str, Node], places: dict[str, Node]) -> Scoring:
    scales: dict[str, tuple[str, ...]] = {}
    for scale, node in given["scales"].mapping().items():
        items: dict[str, Node] = {}
        for each in _listed(node):
            if items.setdefault(each.string(), each) is not each:
                raise each.error(_("“%(item)s” is in “%(scale)s” twice.") % {"item": each.value, "scale": scale})
            places.setdefault(each.string(), each)
        if not items:
            raise node.error(_("The scale “%(scale)s” has no items.") % {"scale": scale})
        scales[scale] = tuple(items)
    bounds = _bounds(given["range"]) if given["range"].value else None
    item_bounds: dict[str, tuple[float, float]] = {}
    for name, node in given["ranges"].mapping().items():
        _require(name, node, [*scales, *places], _("“%(name)s” is neither a scale nor one of their items."))
        item_bounds |= dict.fromkeys(scales.get(name, [name]), _bounds(node))
    for each in _listed(given["reversed"]):
        _require(each.string(), each, places, _("“%(name)s” is listed as reversed, but is in no scale."))
        if not item_bounds.get(each.string(), bounds):
            raise each.error(_("Reversing “%(item)s” needs the range, such as range: [1, 5].") % {"item": each.value})
    titles = {name: node.string() for name, node in given["titles"].mapping().items()}
    for name, node in given["titles"].mapping().items():
        _require(name, node, scales, _("There is no scale “%(name)s”."))
        if [titles.get(scale, scale) for scale in scales].count(titles[name]) > 1:
            raise node.error(_("Two scales are called “%(name)s”.") % {"name": titles[name]})
    least = Scoring.least_answered if given["least_answered"].blank else _share(given["least_answered"])
    return Scoring(scales, bounds, frozenset(_texts(given["reversed"])), item_bounds, titles, least)


def _require(name: str, node: Node, names: Iterable[str], message: str) -> None:
    if name not in (known := list(names)):
        raise node.error(message % {"name": name} + nearest_name(name, known))


def _bounds(node: Node) -> tuple[float, float]:
    ends = node.items()
    if len(ends) == 1 and (span := re.fullmatch(r"(.+?)\s*(?:\.\.|to|[-–~,，])\s*(.+)", ends[0].string())):
        ends = [Node(end, node.file, node.line, node.field) for end in span.groups()]
    if len(ends) != 2 or ends[0].number() >= ends[1].number():
        raise node.expected(_("the lowest and the highest answer, such as [1, 5]"))
    return ends[0].number(), ends[1].number()


def _plan(given: dict[str, Node]) -> Plan:
    def entries(key: str, required: str, optional: str = "") -> list[dict[str, Node]]:
        found = [node.fields(required, optional) for node in given[key].items()]
        for entry in found:
            named = [name for role in required.split() for name in _named(entry[role])]
            if twice := [name for name in named if named.count(name) > 1]:
                raise entry[required.split()[0]].error(_("“%(name)s” has two roles in one model.") % {"name": twice[0]})
        return found

    waves = given["waves"].fields("column", "person focus order") if given["waves"].value else None
    return Plan(
        groups=_texts(given["groups"]),
        outcomes=_texts(given["outcomes"]),
        waves=Waves(
            waves["column"].string(),
            waves["person"].string() or None,
            waves["focus"].string() or None,
            _texts(waves["order"]),
        )
        if waves
        else None,
        pairs=tuple(Pair(*map(Node.string, each.values())) for each in entries("pairs", "before after", "name")),
        ancovas=tuple(Ancova(*map(Node.string, each.values())) for each in entries("ancova", "outcome pretest group")),
        moderations=tuple(
            Moderation(*map(Node.string, each.values()))
            for each in entries("moderation", "predictor moderator outcome")
        ),
        mediations=tuple(
            Mediation(
                each["predictor"].string(), _texts(each["mediators"]), each["outcome"].string(), each["serial"].flag()
            )
            for each in entries("mediation", "predictor mediators outcome", "serial")
        ),
        thresholds=_thresholds(given["thresholds"]),
        factors=_whole(given["factors"], 1, MOST_FACTORS),
        resamples=_whole(given["resamples"], FEWEST_RESAMPLES, MOST_RESAMPLES) or Plan.resamples,
    )


def _named(node: Node) -> tuple[str, ...]:
    if not (names := _texts(node)):
        raise node.expected(_("the name of a scale or a column"))
    return names


def _whole(node: Node, least: int, most: int) -> int | None:
    if node.blank:
        return None
    if node.number() % 1 or not least <= node.number() <= most:
        raise node.expected(_("a whole number from %(least)d to %(most)d") % {"least": least, "most": most})
    return int(node.number())


def _thresholds(node: Node) -> Thresholds:
    given = node.fields("", " ".join(each.name for each in fields(Thresholds)))
    return Thresholds(**{name: _share(each) for name, each in given.items() if not each.blank})


def _share(node: Node) -> float:
    if not 0 <= (value := node.number()) <= 1:
        raise node.expected(_("a number from 0 to 1"))
    return value
