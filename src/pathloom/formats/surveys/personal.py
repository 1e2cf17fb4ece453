"""Finds the columns that say who answered, when and where, by their headers and by what they hold."""

import ipaddress
import re
from collections.abc import Callable, Collection
from statistics import median

from pathloom.formats.surveys.columns import Column, Role, Sheet, listed, number_in
from pathloom.formats.surveys.missing import means_missing
from pathloom.formats.tables.cells import column_key
from pathloom.translation import gettext as _

_IP_HEADER = re.compile(r"(来自|client|remote|user|your)?ip(v[46])?(addr|address|adresse|地址|属地)?")
_PLACE_HEADER = re.compile(
    r"(location|gps|geo)?(latitude|longitude|lat|lon|lng)|location(accuracy|long)|gps|(gps)?coordinates|geolocation"
    r"|latlo?ng?|经度|纬度|经纬度|坐标|地理位置"
)
_PERSON_HEADER = re.compile(
    r"\d*(whatis|pleaseenter)?(your|recipient|student|participant|respondent|user|response|subject|您的|你的|学生)?"
    r"(id|idnumber|(first|last|full|sur|user|given|family|nick)?name|firstname(last|sur)name|e?mail(address)?"
    r"|(mobile)?phone(number)?|姓名|名字|全名|姓氏|用户名|学号|序号|编号|(电子)?邮箱(地址)?|电子邮件(地址)?|手机号?码?|联系电话|电话|微信号)是?"
    r"|student(number|no)|timestamp"
)
_ADDRESS = re.compile(
    r"(?<![\w.:])(?:\d{1,3}(?:\.\d{1,3}){3}|[0-9a-f]{0,4}(?::[0-9a-f]{0,4}){2,7}(?:\.\d+){0,3})(?!\w|\.\d)", re.I | re.A
)
_POINT = re.compile(r"(?<![\d.])-?\d{1,3}\.\d{3,}°?\s?[NSEW]?\s?[,;，]\s?-?\d{1,3}\.\d{3,}")
_EMAIL = re.compile(r"[^@\s]{1,64}@[^@\s.]+\.[^@\s]+")
_MOMENT = re.compile(
    r"(\d{4}[-/.年]\s?\d\d?[-/.月]\s?\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d\b|\d\d?:\d\d:\d\d"
    r"|(\w+, )?(\d\d?[ -]\w{3,9}|\w{3,9} \d\d?,)[ -](19|20)\d\d\b).{0,28}"
)
_FINE = re.compile(r"-?\d{1,3}[.,]\d{4,}")


def find_personal(sheet: Sheet, wanted: Collection[str]) -> None:
    """Sets roles. A `wanted` column stays among the answers, unless it plainly holds addresses or coordinates."""
    for column in sheet.columns:
        filled = [cell for cell in set(column.cells) if not means_missing(cell)]
        keys = [column_key(column.header), column_key(column.label)]
        numeric = bool(filled) and all(number_in(cell) is not None for cell in filled)
        # IP and LAT can also name a scale.
        scored = (
            numeric
            and len(keys[0]) <= 3
            and keys[0].isascii()
            and (keys[0] == "ip" or not any(map(_FINE.match, filled)))
        )
        headed = any(_IP_HEADER.fullmatch(key) or _PLACE_HEADER.fullmatch(key) for key in keys)
        if (headed and not scored) or (not numeric and _most(filled, _is_location)):
            column.role = Role.LOCATION
            continue
        if not numeric:
            _blot_locations(column, filled, sheet)
        if column.name in wanted:
            column.role = Role.ANSWER
        elif (
            column.role is Role.ANSWER
            and not column.exact
            and (
                any(map(_PERSON_HEADER.fullmatch, keys))
                or _most(filled, _EMAIL.fullmatch)
                or _most(filled, _MOMENT.fullmatch)
            )
        ):
            column.role = Role.PERSONAL
    _find_coordinates([c for c in sheet.columns if c.role is Role.ANSWER and not c.exact and c.name not in wanted])


def _most(cells: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _without_locations(text: str) -> str:
    def blot(match: re.Match[str]) -> str:
        try:
            ipaddress.ip_address(match[0])
        except ValueError:
            return match[0]
        return "[…]" if re.search(r"\d", match[0]) else match[0]

    return _POINT.sub("[…]", _ADDRESS.sub(blot, text))


def _is_location(text: str) -> bool:
    """An address or a point, perhaps with a port or with the name of the place."""
    blotted = _without_locations(text)
    return blotted != text and bool(re.fullmatch(r"\W*\[…\][\W\dNSEW]*([(（].*)?|\S*\[\[…\]\]", blotted))


def _blot_locations(column: Column, filled: list[str], sheet: Sheet) -> None:
    changed = {cell: blotted for cell in filled if (blotted := _without_locations(cell)) != cell}
    if changed:
        column.cells = [changed.get(cell, cell) for cell in column.cells]
        message = _("IP addresses or coordinates inside the answers to %(name)s were replaced by […].")
        sheet.notes.append(message % {"name": listed([column.name])})


def _find_coordinates(columns: list[Column]) -> None:
    """Two columns of finely given degrees that lie close together, as a class does and scores do not."""
    centres = {}
    for column in columns:
        filled = [cell for cell in column.cells[:200] if cell]
        degrees = [float(cell.replace(",", ".")) for cell in filled if _FINE.fullmatch(cell)]
        if degrees and len(degrees) >= 0.8 * len(filled) and max(map(abs, degrees)) <= 180:
            centre = median(degrees)
            if median(abs(degree - centre) for degree in degrees) <= 2:
                centres[column] = abs(centre)
    if len(centres) == 2 and min(centres.values()) <= 90 and max(centres.values()) > 15:
        for column in centres:
            column.role = Role.LOCATION
