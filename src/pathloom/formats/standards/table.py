"""Standards in a table: a statement in each row, or a cross-link in each row."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pathloom.engine.course import Cognition, CrossLink, Standard
from pathloom.engine.extraction.frameworks import StandardFinder, standard_key
from pathloom.formats.standards.case import ASSOCIATIONS
from pathloom.formats.standards.grades import read_grades
from pathloom.formats.standards.markup import without_markup
from pathloom.formats.standards.statements import named_level
from pathloom.formats.tables.cells import column_key, is_missing
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

Rows = Sequence[tuple[int, Sequence[str]]]  # each with its number in the file

_NAMES = {
    "statement": """fullstatement statement standardstatement standardtext standarddescription learningoutcome
        learningoutcomes learningobjective learningobjectives performanceexpectation 内容要求 学业要求 标准内容 课标要求
        课程标准 内容标准 学习目标 教学目标 表述""",
    # These hold the statement only beside a column of codes.
    "wording": """standard standards description outcome objective expectation indicator benchmark text hint descriptor
        descriptors 标准 内容 要求 描述 目标""",
    "code": """humancodingscheme code standardcode statementcode statementnotation notation standardid standard
        reference ref number no 编号 编码 代码 序号""",
    "identifier": "identifier guid uuid id",
    "uri": "uri url",
    "title": "competence competency title",
    "heading": """area domain subdomain strand substrand cluster topic subtopic theme thread category unit section 领域
        主题 单元 模块 核心概念 学习内容 一级主题 二级主题 子领域""",
    "parent": "ischildof parent parentcode parentid 上级 上级编号",
    "framework": "framework 框架",
    "subject": "subject subjectarea discipline 学科 科目",
    "grades": "grade grades gradelevel gradelevels graderange gradeband educationlevel year yearlevel 年级 学段",
    "level": "cognitivelevel bloom bloomlevel bloomslevel blooms 认知水平 认知层次 level 水平 层次",
    "links": """isrelatedto ispartof replacedby exemplar hasskilllevel precedes ispeerof exactmatchof links crosslinks
        related relatedstandards connections alignsto 关联 相关标准""",
    "kind": "kind relation relationship type associationtype linktype 关系 类型",
    "unused": "sequencenumber abbreviatedstatement language cfitemtype license",
}
_COLUMNS = {role: names.split() for role, names in _NAMES.items()}
_KNOWN = {name for names in _COLUMNS.values() for name in names}
_CODE = re.compile(r"(?=.*\d)[A-Za-z\d][\w.()-]{0,59}")
_LIST = re.compile(r"\s*[,;|，；、\n]\s*")
_SAMPLE = 200  # rows that decide what a column holds


def is_known_column(name: str) -> bool:
    return column_key(name) in _KNOWN


@dataclass(frozen=True)
class Layout:
    """The positions of a table's columns."""

    single: dict[str, int]  # by role
    headings: list[int]
    links: list[int]
    notes: list[int]
    certain: bool  # its columns say that it holds standards


def layout_of(header: Sequence[str], rows: Rows) -> Layout | None:
    keys = [column_key(name) for name in header]

    def having(role: str) -> list[int]:
        return [at for name in _COLUMNS[role] for at, key in enumerate(keys) if key == name]

    worded = [at for at in having("statement") + having("wording") if _share_of_codes(rows, at) < 0.5]
    if not worded:
        return None
    single = {"statement": worded[0]}
    for role in ("code", "identifier", "uri", "title", "parent", "framework", "subject", "grades", "level"):
        if free := [at for at in having(role) if at not in single.values() and at not in worded]:
            single[role] = free[0]
    listed = "title" in single and "code" not in single  # id, title and description make a glossary too
    if "code" not in single and "identifier" in single and keys[single["identifier"]] == "id":
        single["code"] = single.pop("identifier")
    headings, links = sorted(having("heading")), sorted(having("links"))
    used = {*single.values(), *headings, *links, *having("unused")}
    coded = "code" in single and not listed and _share_of_codes(rows, single["code"], dotted=True) > 0.5
    named = worded[0] in having("statement") or keys[worded[0]] in ("standard", "standards")
    return Layout(
        single, headings, links, [at for at, key in enumerate(keys) if key and at not in used], named or coded
    )


def read_statements(header: Sequence[str], rows: Rows, layout: Layout) -> tuple[list[Standard], list[str]]:
    """With keys of the table's own, for `finish`."""
    read: dict[str, Standard] = {}
    parents: dict[str, str] = {}
    titles: list[str] = []
    empty = []
    for number, row in rows:
        cells = ["" if is_missing(cell) else without_markup(cell) for cell in row]
        own = defaultdict(str, {role: cells[at] for role, at in layout.single.items()})
        # Merged cells leave all but their first row blank.
        given = [cells[at] for at in layout.headings]
        blank = next((at for at, title in enumerate(given) if title), len(given))
        titles = titles[:blank] + given[len(titles[:blank]) :]
        if not own["statement"]:
            empty += [number] if own["code"] or not any(given) else []
            continue
        parent = ""
        for title in filter(None, titles):
            key = f"{parent}\n{own['framework']}\n{own['subject']}\n{title}"
            read.setdefault(key, Standard(key, title, "", own["framework"], own["subject"], parent=parent))
            parent = key
        level = _level(own["level"], header[layout.single["level"]]) if own["level"] else Cognition.UNKNOWN
        noted = [*layout.notes, *([layout.single["level"]] if own["level"].isdecimal() and not level else [])]
        key = f"row {len(read)}"
        parents[key] = own["parent"]
        read[key] = Standard(
            key,
            ": ".join(filter(None, [own["title"], own["statement"]])),
            code=_code(own["code"]),
            framework=own["framework"],
            subject=own["subject"],
            grades=read_grades(own["grades"]),
            level=level,
            parent=parent,
            links=tuple(
                CrossLink(_kind(header[at]), to)
                for at in layout.links
                for to in _LIST.split(row[at])
                if cells[at] and to
            ),
            notes="\n".join(_note(header[at], cells[at]) for at in noted if cells[at]),
            identifier=own["identifier"],
            uri=own["uri"],
        )
    notes = [_("Rows left out because they have no statement: %(rows)s.") % {"rows": _some(empty)}] if empty else []
    return _under_parents(read, parents, notes), notes


def link_columns(header: Sequence[str], rows: Rows) -> tuple[int, int] | None:
    """The source and target, if this is a table of links between codes."""
    coded = [at for at in range(len(header)) if _share_of_codes(rows, at, dotted=True) > 0.6]
    # Further right, 0.5 is a weight.
    coded = [at for at in coded if at < 2 or any(re.search(r"[A-Za-z]|\..*\.", row[at]) for _n, row in rows[:_SAMPLE])]
    return (coded[0], coded[1]) if len(coded) > 1 and not _CODE.fullmatch(header[coded[0]]) else None


def read_links(header: Sequence[str], rows: Rows, source: int, target: int) -> tuple[list[Standard], list[str]]:
    """Standards without statements, which `add_standards` folds into those with the same codes."""
    kind = next((at for at, name in enumerate(header) if column_key(name) in _COLUMNS["kind"]), None)
    links: dict[str, dict[CrossLink, None]] = defaultdict(dict)
    empty = []
    for number, row in rows:
        if is_missing(row[source]) or is_missing(row[target]):
            empty.append(number)
            continue
        word = (without_markup(row[kind]) if kind is not None else "") or "isRelatedTo"
        for each in filter(None, _LIST.split(row[target])):
            links[without_markup(row[source])][CrossLink(word, without_markup(each))] = None
    notes = [_("Rows left out because they lack a code: %(rows)s.") % {"rows": _some(empty)}] if empty else []
    return [Standard(standard_key("links", code), "", code, links=tuple(own)) for code, own in links.items()], notes


def _under_parents(read: dict[str, Standard], parents: dict[str, str], notes: list[str]) -> list[Standard]:
    finder = StandardFinder(read.values())
    unknown = []
    for key, named in parents.items():
        if found := finder.find(_code(named)):
            read[key] = replace(read[key], parent=found[0].key)
        elif named:
            unknown.append(named)
    if unknown:
        notes.append(_("These parents are not in the table: %(codes)s.") % {"codes": _some(unknown)})
    return list(read.values())


def _share_of_codes(rows: Rows, at: int, *, dotted: bool = False) -> float:
    """With `dotted`, a plain number or word is no code."""
    cells = [_LIST.split(row[at])[0] for _number, row in rows[:_SAMPLE] if row[at]]
    codes = [cell for cell in cells if _CODE.fullmatch(cell) and (not dotted or re.search(r"\w[.-]\w", cell))]
    return len(codes) / len(cells) if cells else 0


def _kind(column: str) -> str:
    """CASE's word for the column."""
    return next((kind for kind in ASSOCIATIONS if kind.lower() == column_key(column)), "isRelatedTo")


def _code(cell: str) -> str:
    return re.sub(r'^="(.*)"$', r"\1", cell)


def _level(cell: str, column: str) -> Cognition:
    """A number is a cognitive level only where the column says so: frameworks number levels of their own."""
    if cell in tuple("123456") and re.search("bloom|cognitive|认知", column, re.IGNORECASE):
        return Cognition(int(cell))
    return named_level(cell)


def _note(column: str, cell: str) -> str:
    return cell if column_key(column) in ("notes", "note", "备注") else f"{column.replace('_', ' ')}: {cell}"


def _some(things: Sequence[object]) -> str:
    named = list(dict.fromkeys(map(str, things)))
    return comma_list(named[:10]) + (", …" if len(named) > 10 else "")
