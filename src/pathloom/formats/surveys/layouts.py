"""Which tool wrote a table, and what that says of its header rows, its own columns and its rows."""

import re
from collections import Counter

from pathloom.formats.surveys.columns import Column, Role, Sheet, Tool, listed, number_in
from pathloom.formats.surveys.ladders import is_known
from pathloom.formats.surveys.missing import means_missing
from pathloom.formats.tables.cells import clean_text, column_key, is_summary
from pathloom.translation import gettext as _

_LEGACY = "responseid responseset name externaldatareference emailaddress ipaddress status startdate enddate finished"
_LEGACY_KEYS = {f"v{number}": key for number, key in enumerate(_LEGACY.split(), start=1)}
_TIMESTAMPS = {"timestamp", "时间戳记", "时间戳", "時間戳記", "zeitstempel", "marcatemporal", "horodateur"}
_RESPONSE_NUMBERS = {"responsenumber", "回复编号", "答复编号", "反馈编号"}
_SIGNS = {
    *_LEGACY_KEYS,
    *_TIMESTAMPS,
    *_RESPONSE_NUMBERS,
    *("startdate", "enddate", "submitdate", "datesubmitted", "lastpage", "序号", "提交答卷时间", "groups"),
}
_PERSONAL = {
    Tool.QUALTRICS: "startdate enddate recordeddate durationinseconds externalreference externaldatareference",
    Tool.LIMESURVEY: "submitdate datesubmitted startdate datestarted datestamp datelastaction token accesscode "
    "interviewtime totaltime refurl referrerurl 提交日期 回复id",
    Tool.WENJUANXING: "提交答卷时间 所用时间 来源详情 微信昵称 用户id",
    Tool.MOODLE: "date 日期 department institution 部门 机构 " + " ".join(_RESPONSE_NUMBERS),
}
_TECHNICAL = {
    Tool.QUALTRICS: "status progress finished responseset distributionchannel userlanguage qrecaptchascore",
    Tool.LIMESURVEY: "lastpage startlanguage seed 最后一页 起始语言 种子",
    Tool.WENJUANXING: "来源 总分",
    Tool.MOODLE: "userpicture 用户头像",
}
# Qualtrics' Status: previews, tests and spam, as codes or as words.
_NOT_REAL = re.compile(r"1|2|8|9|12|17|.*(preview|test|spam|预览|测试|垃圾).*", re.IGNORECASE)
_CODED = re.compile(r"([A-Za-z][A-Za-z_]{0,15}\d[\w]{0,12}(?:\[\w+\])?)[.:、．]?\s+\S.*", re.ASCII)
_LABELLED = re.compile(r"\(([^()]{1,40})\) (.+)")
_NUMBERED = re.compile(r"(\d{1,3})(?:\s*[、．)]|\.(?!\d)|\s)\s*\S.*")
_GRID = re.compile(r"(.+?)\s*\[(.+)\]|(\d+、.+?)—(.+)")
_TIMING = re.compile(r"(Group|Question) time: .*|groupTime\d+|\w+\dTime")


def is_sign(header: str) -> bool:
    """Whether this cell marks a tool's header row."""
    return column_key(header) in _SIGNS


def apply_layout(sheet: Sheet, *, unfinished: bool) -> None:
    """Takes extra header rows and unreal responses out of the rows, and gives each column its role and name."""
    keys = [column_key(column.header) for column in sheet.columns]
    tool = _recognise(keys, sheet)
    if tool is Tool.QUALTRICS and "startdate" not in keys:
        keys = [_LEGACY_KEYS.get(key, key) for key in keys]
    own = dict(zip(reversed(keys), reversed(sheet.columns), strict=True))  # a question may repeat a tool's header
    if sheet.tool is not Tool.SPSS:
        sheet.tool = tool
        _take_header_rows(sheet, own.get("startdate") if tool is Tool.QUALTRICS else None)
    for key, column in own.items():
        if key in _PERSONAL.get(tool, "").split() or (tool is Tool.LIMESURVEY and _TIMING.fullmatch(column.header)):
            column.role = Role.PERSONAL
        elif key in _TECHNICAL.get(tool, "").split():
            column.role = Role.TECHNICAL
    if tool is Tool.QUALTRICS:
        _drop_previews(sheet, own)
    elif tool is not Tool.TABLE:
        _name_questions(sheet)
    if tool is not Tool.TABLE:
        _drop_unfinished(sheet, own, keep=unfinished)
    _drop_summaries(sheet)


def _recognise(keys: list[str], sheet: Sheet) -> Tool:
    found = set(keys)
    legacy = _LEGACY_KEYS.keys() <= found and any(
        column_key(cell) == "responseid" or cell.startswith("R_") for cell in sheet.columns[keys.index("v1")].cells[:2]
    )
    if legacy or ({"startdate", "enddate"} <= found and found & {"responseid", "finished", "recordeddate"}):
        return Tool.QUALTRICS
    if found & {"submitdate", "datesubmitted", "提交日期"} and found & {"id", "responseid", "lastpage", "最后一页"}:
        return Tool.LIMESURVEY
    if "提交答卷时间" in found or {"序号", "所用时间"} <= found:
        return Tool.WENJUANXING
    if found & _RESPONSE_NUMBERS or (found & {"groups", "小组"} and found & {"date", "日期"}):
        return Tool.MOODLE
    return Tool.GOOGLE_FORMS if found & _TIMESTAMPS else Tool.TABLE


def _take_header_rows(sheet: Sheet, start_date: Column | None) -> None:
    for _attempt in range(3):
        if not sheet.rows:
            return
        if not any(re.match(r"""\{["']ImportId""", column.cells[0]) for column in sheet.columns):
            if not (re.fullmatch(r"\D+", start_date.cells[0]) if start_date else _starts_with_wording(sheet)):
                return
            for column in sheet.columns:
                column.label = column.label or clean_text(column.cells[0]).lstrip("-–— ")
        sheet.notes.append(_("Row %(row)d was read as part of the header.") % {"row": sheet.rows[0]})
        sheet.drop_rows([at == 0 for at in range(len(sheet.rows))])


def _starts_with_wording(sheet: Sheet) -> bool:
    """Whether the first row has different texts above all the columns that hold ratings or numbers."""

    def is_answer(cell: str) -> bool:
        return number_in(cell) is not None or is_known(cell) or bool(re.match(r"\(?\d+\s*[-=)]", cell))

    if re.fullmatch(r"[-–—]+", "".join(column.cells[0] for column in sheet.columns)):
        return True  # a rule, or dashes for no units
    tops = []
    for column in sheet.columns:
        below = [cell for cell in column.cells[1:30] if not means_missing(cell)]
        if below and all(map(is_answer, below)) and not means_missing(column.cells[0]):
            tops.append(column.cells[0])
    if tops and all(re.fullmatch(r"\(\D+\)|\[\D+\]", top) and not is_known(top) for top in tops):
        return True  # units
    return len(set(tops)) >= max(2, len(tops) / 2) and not any(map(is_answer, tops))


def _drop_previews(sheet: Sheet, own: dict[str, Column]) -> None:
    marks = [own[key].cells for key in ("status", "distributionchannel") if key in own]
    if count := sheet.drop_rows([any(map(_NOT_REAL.fullmatch, row)) for row in zip(*marks, strict=True)]):
        sheet.notes.append(_("Previews, tests and spam left out: %(count)d.") % {"count": count})


def _drop_unfinished(sheet: Sheet, own: dict[str, Column], *, keep: bool) -> None:
    if "finished" in own and own["finished"].role is Role.TECHNICAL:
        unfinished = [cell.casefold() in ("0", "false", "假", "否") for cell in own["finished"].cells]
    elif submitted := own.get("submitdate") or own.get("datesubmitted") or own.get("提交日期"):
        unfinished = [means_missing(cell) for cell in submitted.cells]
    else:
        return
    answers = [column.cells for column in sheet.columns if column.role is Role.ANSWER and column not in _ids(own)]
    dropped = [
        stopped and (not keep or all(means_missing(cells[at]) for cells in answers))
        for at, stopped in enumerate(unfinished)
    ]
    if count := sheet.drop_rows(dropped):
        message = (
            _("Unfinished responses without any answer left out: %(count)d.")
            if keep
            else _("Unfinished responses left out: %(count)d.")
        )
        sheet.notes.append(message % {"count": count})
    if kept := sum(unfinished) - count:
        sheet.notes.append(_("Unfinished responses kept, with the answers they have: %(count)d.") % {"count": kept})


def _ids(own: dict[str, Column]) -> list[Column]:
    """The columns that a tool fills even if nothing is answered."""
    return [
        column for key, column in own.items() if re.fullmatch(r"(response)?id|ipaddr.*|location.+|recipient.+", key)
    ]


def _drop_summaries(sheet: Sheet) -> None:
    """Rows of totals or remarks that someone added at the foot."""
    while len(sheet.rows) > 1:
        first = next((column for column in sheet.columns if column.cells[-1]), None)
        label = first.cells[-1] if first else ""
        is_total = is_summary(label) or column_key(label) in ("mean", "sd", "平均值", "均值")
        if not first or not (is_total or _ends_with_remark(sheet)):
            return
        if first.cells.count(label) > 1 or any(map(is_known, first.cells[:-1])):
            return
        sheet.notes.append(
            _("Row %(row)d (%(label)s) was left out.") % {"row": sheet.rows[-1], "label": listed([label])}
        )
        sheet.drop_rows([row == sheet.rows[-1] for row in sheet.rows])


def _ends_with_remark(sheet: Sheet) -> bool:
    """A text alone in its row, below the numbers or times of the first column."""
    *above, last = sheet.columns[0].cells
    alone = len(sheet.columns) > 2 and not any(column.cells[-1] for column in sheet.columns[1:])
    is_answer = last[:1].isdigit() or means_missing(last) or is_known(last) or number_in(last) is not None
    return alone and not is_answer and all(cell[:1].isdigit() for cell in above if cell)


def _name_questions(sheet: Sheet) -> None:
    """A question is named by its code or number, where its header starts with one."""
    places: Counter[str] = Counter()
    for column in sheet.columns:
        header = column.header
        if column.role is not Role.ANSWER or sheet.tool is Tool.SPSS:
            continue
        column.label = column.label or header
        if grid := _GRID.fullmatch(header):
            column.grid = grid[1] or grid[3]
            places[column.grid] += 1
        if sheet.tool is Tool.MOODLE and (match := _LABELLED.fullmatch(header)):
            column.name, column.label = match[1], match[2]
        elif match := _CODED.fullmatch(header):
            column.name = match[1] + (f"_{places[column.grid]}" if grid and "[" not in match[1] else "")
        elif match := _NUMBERED.fullmatch(header):
            column.name = f"Q{match[1]}" + (f"_{places[column.grid]}" if grid else "")
        column.name = re.sub(r"^(\w+)\[(\w+)\]$", r"\1_\2", column.name)
