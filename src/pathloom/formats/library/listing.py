"""A table that lists resources: a row for each, with its link or the name of its file."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pathloom.engine.course import MAX_RESOURCES
from pathloom.errors import InputError
from pathloom.formats.tables.cells import clean_text, column_key, is_missing, shorten
from pathloom.formats.tables.reading import open_table
from pathloom.formats.tables.roles import Roles
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".csv.gz", ".tsv.gz")
COLUMNS = {
    "title": ("title", "name", "resource", "标题", "名称", "资源名称", "题目"),
    "url": ("url", "link", "web link", "address", "url or file", "链接", "网址", "地址"),
    "file": ("file", "file name", "path", "文件", "文件名", "附件"),
    "concepts": ("concepts", "concept", "topics", "topic", "知识点", "概念"),
    "level": ("level", "difficulty", "难度", "级别", "等级"),
    "minutes": ("minutes", "duration", "duration (min)", "length", "min", "分钟", "时长", "时长（分钟）"),
    "keywords": ("keywords", "keyword", "tags", "关键词", "关键字", "标签"),
    "summary": ("summary", "description", "abstract", "摘要", "简介", "描述"),
    "credit": ("credit", "source", "author", "licence", "license", "来源", "作者"),
    "staff_only": ("staff only", "teachers only", "仅教师", "仅教师可见"),
}
_LEVELS = {
    word: level
    for level, words in enumerate(
        (
            "1 easy basic beginner introductory 初级 入门 基础 简单 易",
            "2 medium intermediate 中级 中等 中",
            "3 hard advanced difficult 高级 困难 难",
        ),
        1,
    )
    for word in words.split()
}
_YES, _NO = {"yes", "y", "true", "1", "x", "是"}, {"no", "n", "false", "0", "否"}
_LINK = re.compile(r"https?://[^\s/]\S*", re.IGNORECASE)
_BARE_LINK = re.compile(r"www\.\S+|(?:[a-z0-9-]+\.)+[a-z]{2,}/\S*|(?:[a-z0-9-]+\.)+(?:com|org|net|edu|cn)", re.I)


@dataclass(frozen=True)
class Listed:
    """What she says of a resource, beside what its file says."""

    title: str = ""
    url: str = ""
    file: str = ""
    concepts: str = ""  # as typed, since only the course can tell a comma in a name from one between names
    level: int = 0
    minutes: int = 0
    keywords: tuple[str, ...] = ()
    summary: str = ""
    credit: str = ""
    staff_only: bool = False
    notes: tuple[str, ...] = ()  # on cells that could not be read


def read_listing(path: Path, name: str) -> tuple[list[tuple[int, Listed | str]], list[str]]:
    """Each row's number, with what it lists or why it is left out; and notes on the table.

    A row for staff that is left out lists neither link nor file, and has the cause as its note.
    """
    roles, rows = Roles(COLUMNS, {}), []
    with open_table(path, name=name, known=roles.knows) as table:
        found = roles.find(table)
        if not found.keys() & {"url", "file"}:
            message = _(
                "%(file)s has no column for url or file. Its columns are: %(columns)s. "
                "To give students the spreadsheet itself, name it in such a table."
            )
            raise InputError(message % {"file": name, "columns": table.list_columns()})
        for number, cells in table.rows(list(found.values())):
            texts = zip(found, map(clean_text, cells), strict=True)
            said = {role: text for role, text in texts if not is_missing(text)}
            row = _row(said)
            if isinstance(row, str) and column_key(said.get("staff_only", "no")) not in _NO:
                row = Listed(staff_only=True, notes=(row,))
            rows.append((number, row))
            if len(rows) > MAX_RESOURCES:
                raise InputError(_("%(file)s has more than %(limit)d rows.") % {"file": name, "limit": MAX_RESOURCES})
        if not rows:
            raise InputError(_("%(file)s has no rows below its header.") % {"file": name})
        unused = [shorten(each, 40) for at, each in enumerate(table.header) if each and at not in found.values()]
        notes = [_("Columns that were not used: %(names)s.") % {"names": comma_list(unused[:20])}] if unused else []
        return rows, notes + table.left_out


def read_link(text: str) -> str:
    """Empty if it is none. It is never fetched."""
    link = f"https://{text}" if _BARE_LINK.fullmatch(text) else text.replace(" ", "%20")
    return link if _LINK.fullmatch(link) and len(link) <= 2000 else ""


def read_links(text: str) -> list[tuple[int, Listed | str]]:
    """One on each line, with its title before or after it if she likes."""
    rows: list[tuple[int, Listed | str]] = []
    for number, line in enumerate(map(clean_text, text.splitlines()), 1):
        spaced = re.sub(r"^\W*\[(.*)\]\((\S+)\)$", r"\1 \2", line[:3000])  # Markdown's way
        words = re.sub(r"(?i)(?<![/=?])(?=https?://)", " ", spaced, count=1).split()
        link = next(filter(_LINK.fullmatch, words), "") or next(filter(read_link, words), "")
        if read_link(link):
            title = " ".join(word for word in words if word != link).strip(" -–—:：,|")
            rows.append((number, Listed(title, read_link(link))))
        elif line:
            rows.append((number, _no_link(line)))
    return rows


def split_list(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, re.split(r"[,;|，；、\n]", text)))))


def _no_link(text: str) -> str:
    return _("“%(text)s” is not a link that starts with https:// or http://.") % {"text": shorten(text)}


def _row(cells: dict[str, str]) -> Listed | str:
    url, file = cells.get("url", ""), cells.get("file", "")
    if not url and _LINK.fullmatch(file):
        url, file = file, ""
    elif not file and not read_link(url) and re.fullmatch(r"[^:]+\.\w{2,8}", url):
        url, file = "", url
    if url and not read_link(url):
        return _no_link(url)
    if not url and not file:
        return _("It has neither a link nor a file.")
    hidden = column_key(cells.get("staff_only", "no"))
    notes = []

    def number(role: str, read: Callable[[str], int | None], doubt: str) -> int:
        value = read(unicodedata.normalize("NFKC", cells[role]).lower()) if role in cells else 0
        if value is None:
            notes.append(doubt % {"text": shorten(cells[role])})
        return value or 0

    level = number("level", _level, _("Its level “%(text)s” is left out: write 1, 2 or 3."))
    minutes = number("minutes", _minutes, _("Its length “%(text)s” is left out: write a number of minutes."))
    if hidden not in _YES | _NO:
        notes.append(_("It is for staff only, since that column says neither yes nor no."))
    return Listed(
        title=cells.get("title", ""),
        url=url and read_link(url),
        file=unicodedata.normalize("NFC", file).replace("\\", "/"),
        concepts=cells.get("concepts", ""),
        level=level,
        minutes=minutes,
        keywords=split_list(cells.get("keywords", "")),
        summary=cells.get("summary", ""),
        credit=cells.get("credit", ""),
        staff_only=hidden not in _NO,
        notes=tuple(notes),
    )


def _level(text: str) -> int | None:
    return _LEVELS.get(re.sub(r"^level ?|[.,]0+$|级(?<=\d级)", "", text))


def _minutes(text: str) -> int | None:
    """12:30 could be hours or minutes, so it is not read."""
    found = re.fullmatch(r"([0-9]{1,4}(?:[.,][0-9]{1,2}|\.[0-9]{4,})?) ?(?:m|min\w*\.?|分钟?|(h|hours?|小时))?", text)
    minutes = found and float(found[1].replace(",", ".")) * (60 if found[2] else 1)
    return None if minutes is None else max(round(minutes), int(minutes > 0))
