"""The privacy officer's list of what is held, drawn from the declarations that downloads and erasure follow."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from pathloom.web.personal_data import Hers, Mentions, Pooled, Signed
from pathloom.web.privacy.declared import modules
from pathloom.web.privacy.exporting import ALL


@dataclass(frozen=True)
class Line:
    area: str
    what: str
    table: str
    fields: str
    download: str
    erasure: str


def inventory() -> Iterator[Line]:
    jobs, *others = modules()
    for module in (*others, jobs):  # so that it starts with the account
        for each in module.DATA:
            if isinstance(each, Hers | Signed | Pooled | Mentions):
                meta = each.model._meta
                fields = each.fields.split() if isinstance(each, Mentions) else [field.name for field in meta.fields]
                what = _("Text that may name other people") if isinstance(each, Mentions) else str(each.what)
                yield Line(str(module.TITLE), what, meta.db_table, ", ".join(fields), _download(each), _erasure(each))


def _download(held: Hers | Signed | Pooled | Mentions) -> str:
    if isinstance(held, Signed):
        return _("In part") if held.shown else _("No")
    if not isinstance(held, Hers) or held.withheld == ALL:
        return _("No")
    if held.on_request == ALL:
        return _("Through an administrator")
    return _("In part") if held.withheld or held.on_request else _("Yes")


def _erasure(held: Hers | Signed | Pooled | Mentions) -> str:
    if isinstance(held, Hers):
        return _("Deleted")
    if isinstance(held, Signed):
        return _("Kept, without the name or the words") if held.wiped else _("Kept, without the name")
    return _("The name is taken out") if isinstance(held, Mentions) else _("As described")
