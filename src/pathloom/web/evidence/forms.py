"""Asking for a report, and sending a file."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from operator import mod
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from pathloom.engine.surveys.dataset import Thresholds
from pathloom.engine.surveys.plan import Mediation
from pathloom.formats.surveys.columns import MAX_BYTES
from pathloom.web.evidence.choices import Choices

Options = Sequence[tuple[Any, str]]

MOST_PAIRS = 4
MOST_MEDIATORS = 6
THRESHOLDS = {
    "alpha": _("Cronbach's alpha"),
    "item_total": _("Item-total correlation"),
    "kmo": _("KMO"),
    "bartlett_p": _("Bartlett's p, at most"),
    "ave": _("Average variance extracted"),
    "cr": _("Composite reliability"),
    "loading": _("Loading"),
}
_NONE = [("", _("None"))]


@dataclass(frozen=True)
class Offer:
    """What a survey or an import has to choose from."""

    measures: Options
    groups: Options
    waves: Options = ()  # none for an import, whose pairs are columns
    is_paired: bool = True
    has_research: bool = False
    has_facets: bool = False
    mediation: Mediation | None = None


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("File of answers"),
        help_text=lazy(mod, str)(_("CSV, XLSX, ZIP or SPSS, up to %(size)d MB."), {"size": MAX_BYTES // 1000**2}),
    )


class ReportForm(forms.Form):
    def __init__(self, *, offer: Offer, **options: Any) -> None:
        super().__init__(**options)
        self.offer, ready = offer, offer.mediation
        if offer.waves:
            self._choice("wave", _("Wave to analyse"), offer.waves, offer.waves[-1][0], required=True)
        if len(offer.waves) > 1:
            self._choice("before", _("Earlier wave to compare it with"), offer.waves[:-1], offer.waves[0][0])
        if offer.groups:
            self._choice("group", _("Compare the groups of"), offer.groups)
        if offer.groups and offer.is_paired and len(offer.waves) != 1:
            self._tick("ancova", _("Compare the groups allowing for where they started (ANCOVA)"))
        if offer.has_research:
            self._tick("research_only", _("Only students who consent to research, as for anything that you publish"))
        if offer.has_facets:
            self._tick("facets", _("Analyse each part of a scale as a scale of its own"))
        for number in () if offer.waves else range(1, MOST_PAIRS + 1):
            self._choice(f"pair_before_{number}", _("Pair %d: before") % number, offer.measures)
            self._choice(f"pair_after_{number}", _("Pair %d: after") % number, offer.measures)
        self._choice(
            "mediation_from", pgettext_lazy("start of a path", "From"), offer.measures, ready and ready.predictor
        )
        self._choice("mediation_to", pgettext_lazy("end of a path", "To"), offer.measures, ready and ready.outcome)
        self.fields["mediators"] = forms.MultipleChoiceField(
            label=pgettext_lazy("a mediating variable", "Through"),
            choices=offer.measures,
            initial=ready and list(ready.mediators),
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        self._choice("moderation_from", _("The link from"), offer.measures)
        self._choice("moderation_to", _("To the outcome"), offer.measures)
        self._choice("moderation_by", _("Depends on"), [*offer.measures, *offer.groups])
        for name, usual in asdict(Thresholds()).items():
            self.fields[f"least_{name}"] = forms.FloatField(
                label=THRESHOLDS[name], initial=usual, min_value=0, max_value=1, required=False
            )

    def _choice(self, name: str, label: Any, options: Options, initial: Any = None, *, required: bool = False) -> None:
        choices = options if required else [*_NONE, *options]
        self.fields[name] = forms.ChoiceField(label=label, choices=choices, initial=initial, required=required)

    def _tick(self, name: str, label: Any) -> None:
        self.fields[name] = forms.BooleanField(label=label, required=False)

    def parts(self) -> dict[str, list[forms.BoundField]]:
        starts = {
            "main": ("wave", "before", "group"),
            "ticks": ("ancova", "research_only", "facets"),
            "pairs": ("pair_",),
            "mediation": ("mediation_",),
            "moderation": ("moderation_",),
            "thresholds": ("least_",),
        }
        return {part: [field for field in self if field.name.startswith(names)] for part, names in starts.items()}

    def clean(self) -> None:
        if self.errors:
            return
        data, waves = self.cleaned_data, [str(pk) for pk, _name in self.offer.waves]
        if data.get("before") and waves.index(data["before"]) >= waves.index(data["wave"]):
            self.add_error("before", gettext("Choose a wave from before the one to analyse, or none."))
        sides = [[data.get(f"pair_{side}_{n}") for side in ("before", "after")] for n in range(1, MOST_PAIRS + 1)]
        pairs = [self._all(pair, gettext("A pair needs two different measures.")) for pair in sides]
        route = [data["mediation_from"], *(data["mediators"] or [""]), data["mediation_to"]]
        route = route if route[0] or route[-1] else []
        if len(data["mediators"]) > MOST_MEDIATORS:
            self.add_error("mediators", gettext("Tick at most %(most)d.") % {"most": MOST_MEDIATORS})
        link = [data[f"moderation_{part}"] for part in ("from", "by", "to")]
        if data.get("ancova") and not (data["group"] and (data.get("before") or any(pairs))):
            self.add_error("ancova", gettext("This needs groups to compare, and a before and an after."))
        self.choices = Choices(
            wave=int(data["wave"]) if waves else None,
            before=int(data["before"]) if data.get("before") else None,
            pairs=[pair for pair in pairs if pair],
            mediation=self._all(route, gettext("Mediation needs a start, an end and a way between, all different.")),
            moderation=self._all(link, gettext("Moderation needs three different measures.")),
            thresholds={name: data[f"least_{name}"] for name in THRESHOLDS if data[f"least_{name}"] is not None},
            **{name: data[name] for name in ("group", "ancova", "research_only", "facets") if name in data},
        )

    def _all(self, names: list[Any], problem: str) -> list[str]:
        """All of them, each different, or none."""
        if any(names) and (not all(names) or len(set(names)) < len(names)):
            self.add_error(None, problem)
        return names if all(names) else []
