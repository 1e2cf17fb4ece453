"""Entries and triples from records: a table's rows, JSON objects, or a GraphML file's nodes and edges."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from pathloom.engine.extraction.language import CHINESE, ENGLISH, has_chinese, term_key
from pathloom.engine.extraction.material import Entry, Knowledge, Triple
from pathloom.formats.structured import as_list, as_text
from pathloom.formats.tables.cells import column_key, is_missing
from pathloom.translation import gettext as _

MAX_TERM = 200  # characters

# Each role's names, the likeliest first.
_NAMES = {
    "term": """term keyterm preflabel concept title name label word entity entry keyword vocabulary 术语 词条 概念 名称
        知识点 实体 词语 标题""",
    "summary": "summary definition abstract description meaning gloss text desc 定义 摘要 释义 解释 简介 描述",
    "aliases": "aliases alias synonyms synonym altlabel altlabels alsoknownas abbreviation 别名 同义词 简称",
    "subject": "subject discipline domain 学科 科目 领域",
    "id": "id key",
    "head": "head source from subject s h entity1 头实体 主语 实体1 起点",
    "relation": "relation predicate relationship property type label p r 关系 谓语",
    "tail": "tail target to object o t entity2 尾实体 宾语 实体2 终点",
    "prerequisite": "prerequisite prerequisites prereq prereqs requires dependson 先修 先修知识 前置知识 前置概念",
    "linked": "broader narrower related partof kindof isa appliesto 上位概念 相关概念",
    "triples": "triples relations",
    "nested": "attributes properties qualifiers infobox 属性",
    "translations": "translations",
    "unused": "chapter unit page score standards headkey tailkey",
}
_FIELDS = {role: names.split() for role, names in _NAMES.items()}
_LANGUAGES = {"english": ENGLISH, "en": ENGLISH, "英文": ENGLISH, "英语": ENGLISH, "英文名": ENGLISH}
_LANGUAGES |= {"chinese": CHINESE, "zh": CHINESE, "中文": CHINESE, "中文名": CHINESE}
_KNOWN = {name for names in _FIELDS.values() for name in names if len(name) > 1} | set(_LANGUAGES)
_DEFUSED = re.compile(r"^'(?=\s*[=+\-@＝＋－＠])")  # how exports keep a cell from being a formula
_key = lru_cache(maxsize=1_000)(column_key)

Record = Mapping[str, object]


def is_known_field(name: str) -> bool:
    return _key(name) in _KNOWN


def language_code(tag: str) -> str:
    """A course's code for a BCP 47 tag."""
    tag = tag.lower().replace("_", "-")
    return CHINESE if tag in ("zh", "zh-cn", "zh-sg", "zh-hans-cn") else ENGLISH if tag.startswith("en-") else tag


def from_records(records: Iterable[tuple[int, Record]], name: str) -> tuple[Knowledge, list[str]]:
    """A record, given with its line, may hold an entry, triples, or both. Triples may name entries by their ids."""
    entries, triples, empty = [], [], []
    terms: dict[str, str] = {}
    for line, record in records:
        fields = _Fields(record)
        if triple := _triple(fields, name):
            triples.append(triple)
            continue
        fields = _Fields(record)
        identifier = fields.text("id")
        term = fields.text("term") or next(filter(None, map(_text, fields.languages().values())), "")
        if len(term) > MAX_TERM or not any(each.isalnum() for each in term):
            empty.append(line)
            continue
        term = _spaced(term)
        terms[identifier] = term
        own = list(_links(term, fields, name))
        entry = _entry(term, identifier, fields, name)
        if own and not identifier and not (entry.summary or entry.aliases or entry.translations):
            triples += [replace(each, qualifiers=entry.attributes | each.qualifiers) for each in own]  # an edge list
        else:
            entries.append(entry)
            triples += own
    named = [
        replace(each, head=terms.get(each.head) or _spaced(each.head), tail=terms.get(each.tail) or _spaced(each.tail))
        for each in triples
    ]
    message = _("Left out for having neither a term nor a whole triple: %(count)d, the first at line %(line)d.")
    notes = [message % {"count": len(empty), "line": empty[0]}] if empty else []
    return Knowledge(tuple(entries), tuple(named)), notes


class _Fields:
    """A record's values by role. Each is taken once; what is left over are attributes or qualifiers."""

    def __init__(self, record: Record) -> None:
        self._left = {
            field if "@" in field or ":" in field else _key(field): (field, value)
            for field, value in record.items()
            if value not in (None, "", [])
        }

    def take(self, role: str) -> object:
        return next((self._left.pop(name)[1] for name in _FIELDS[role] if name in self._left), None)

    def take_all(self, role: str) -> list[tuple[str, object]]:
        return [self._left.pop(name) for name in _FIELDS[role] if name in self._left]

    def text(self, role: str) -> str:
        return _text(self.take(role))

    def languages(self) -> dict[str, object]:
        """Columns such as `english` and `term@fr`."""
        found = {}
        for key, (_field, value) in self._left.items():
            if key in _LANGUAGES or key.startswith("term@"):
                found[_LANGUAGES.get(key) or language_code(key.removeprefix("term@"))] = value
        return found

    def rest(self) -> dict[str, str]:
        self.take_all("unused")
        nested = [pair for _field, own in self.take_all("nested") if isinstance(own, dict) for pair in own.items()]
        plain = [pair for key, pair in self._left.items() if key not in _LANGUAGES and not key.startswith("term@")]
        return {
            label: text
            for field, value in [*plain, *nested]
            if (label := re.sub("^(?:attribute|qualifier):", "", as_text(field)))
            and (text := "; ".join(filter(None, map(_text, as_list(value)))))
        }


def _entry(term: str, identifier: str, fields: _Fields, name: str) -> Entry:
    aliases = [alias for _field, value in fields.take_all("aliases") for alias in _items(value, commas=True)]
    given = fields.take("translations")
    nested = {language_code(as_text(tag)): value for tag, value in given.items()} if isinstance(given, dict) else {}
    translations = {}
    for language, value in (fields.languages() | nested).items():
        if names := [each for each in _items(value, commas=True) if each != term]:  # a name, then its abbreviation
            translations[language], aliases = names[0], aliases + names[1:]
    # Another file's edges may name it by an id made of words.
    worded = _spaced(identifier)
    if re.fullmatch("[a-z]+(?:_[a-z]+)+", identifier) and term_key(worded) != term_key(term):
        aliases.append(worded)
    summary, subject = fields.text("summary"), fields.text("subject")
    kept = tuple(alias for alias in dict.fromkeys(aliases) if alias != term and len(alias) <= MAX_TERM)
    return Entry(term, summary, kept, translations, subject, fields.rest(), name)


def _triple(fields: _Fields, name: str, head: str = "") -> Triple | None:
    head, relation, tail = fields.text("head") or head, fields.text("relation"), fields.text("tail")
    head = head or (fields.text("term") if relation else "")
    if not (0 < len(head) <= MAX_TERM and 0 < len(tail) <= MAX_TERM) or (not relation and fields.text("term")):
        return None
    fields.take("id")
    return Triple(head, relation or "related", tail, fields.rest(), name)


def _links(term: str, fields: _Fields, name: str) -> Iterator[Triple]:
    for _field, value in fields.take_all("prerequisite"):
        yield from (Triple(first, "prerequisite of", term, source=name) for first in _items(value))
    for field, value in fields.take_all("linked"):
        yield from (Triple(term, field, other, source=name) for other in _items(value))
    for _field, value in fields.take_all("triples"):
        pairs = value.items() if isinstance(value, dict) else ()
        for each in [[word, tail] for word, tails in pairs for tail in as_list(tails)] or as_list(value):
            if isinstance(each, list) and len(each) in (2, 3):
                each = dict(zip(("head", "relation", "tail")[-len(each) :], each, strict=True))
            if isinstance(each, dict) and (triple := _triple(_Fields(each), name, term)):
                yield triple


def _text(value: object) -> str:
    text = _DEFUSED.sub("", as_text(value))
    return "" if is_missing(text) else text


def _items(value: object, *, commas: bool = False) -> list[str]:
    """A list, or a cell that holds one. Bars and semicolons part it in preference to commas, which names may hold."""
    if not isinstance(value, str):
        return [text for each in as_list(value) if (text := _text(each))]
    mark = r"[|\n]" if "|" in value else r"[;；\n]" if re.search("[;；]", value) or not commas else r"[，、\n]|, "
    if mark == r"[;；\n]" and has_chinese(value):
        mark = r"[;；、\n]"
    return [text for each in re.split(mark, value) if (text := _text(each))]


def _spaced(term: str) -> str:
    """Wikis and graphs write `Arithmetic_mean`."""
    return term if " " in term else " ".join(term.replace("_", " ").split()) or term
