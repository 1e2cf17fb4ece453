"""The `LearningStandards` XML in which the Common Core is published."""

from xml.etree.ElementTree import Element

from pathloom.engine.course import CrossLink, Standard
from pathloom.formats.standards.grades import read_grades
from pathloom.formats.standards.markup import without_markup
from pathloom.formats.standards.statements import finish, framework_of


def read_common_core(root: Element, name: str) -> list[Standard]:
    read: dict[str, Standard] = {}
    for at, item in enumerate(root.iterfind(".//{*}LearningStandardItem")):
        related = [
            CrossLink(each.get("RelationshipType", ""), (each.text or "").strip())
            for each in item.iterfind(".//{*}LearningStandardItemRefId")
        ]
        identifier = item.get("RefID") or item.get("RefId") or ""
        standard = Standard(
            identifier if identifier and identifier not in read else f"#{at}",
            without_markup(" ".join(_texts(item, "Statement"))),
            code=next(iter(_texts(item, "StatementCode")), ""),
            grades=read_grades(",".join(_texts(item, "GradeLevel"))),
            parent=next((each.target for each in related if each.kind == "childOf"), ""),
            links=tuple(each for each in related if each.kind != "childOf" and each.target),
            identifier="" if identifier in read else identifier,
            uri=next(iter(_texts(item, "RefURI")), ""),
        )
        if standard.statement:
            read[standard.key] = standard
    return finish(list(read.values()), framework_of(name), name, by_code=True)


def _texts(item: Element, tag: str) -> list[str]:
    return ["".join(each.itertext()).strip() for each in item.iterfind(f".//{{*}}{tag}")]
