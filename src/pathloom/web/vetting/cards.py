"""What a card says of a proposal, a concept or a link: definitions, evidence and reasons, as HTML."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from django.db.models import Q
from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.course import Concept, OutsideLink, Passage, Relation
from pathloom.engine.extraction.language import has_chinese, singular
from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Content, Course, Reader, read_draft
from pathloom.web.studio.api import CONTRIBUTED, Proposal, ProposalKind, Verdict
from pathloom.web.vetting.contributed import living_concepts
from pathloom.web.vetting.desk import Desk, is_outside

_FORMULA = re.compile(r"(\$\$.{1,500}?\$\$)")
_SHOWN = 4  # passages
_STRONG_CUE = 0.5
_CUES = {
    "supplied": gettext_lazy("In your glossary or entries"),
    "standards": gettext_lazy("Named in your standards"),  # "supplied", at less than its full strength
    "defined": gettext_lazy("Defined in the text"),
    "bold": gettext_lazy("Set in bold"),
    "heading": gettext_lazy("Named in a heading"),
    "tagged": gettext_lazy("Introduced like a term"),
    "frequent": gettext_lazy("Used often here"),
    "phrase": gettext_lazy("A set phrase"),
    "proper": gettext_lazy("A proper name"),
}


def cards_of(course: Course, reader: User, items: Sequence[str]) -> dict[str, dict[str, str]]:
    """It reads only the proposals that the cards may name."""
    keys = [item.partition(" ")[2] for item in items]
    named = Q(key__in=[*keys, *(word for key in keys for word in key.split())]) | Q(verdict=Verdict.MERGED)
    desk = Desk(course, _content(course.draft), reader, named)
    return {item: card_of(desk, item) for item in items}


@lru_cache(maxsize=1)  # she looks at many concepts between two changes, and a large draft is slow to parse
def _content(draft: str) -> Content:
    return read_draft(Course(draft=draft))


def card_of(desk: Desk, item: str) -> dict[str, str]:
    """`item` is a proposal's, or names a concept or a link of the draft in the same way."""
    kind, _space, key = item.partition(" ")
    proposal, context = desk.proposals.get(item), {}
    finding = desk.finding(proposal) if proposal else None
    concept = desk.concept(key) if kind == ProposalKind.CONCEPT else None
    if concept:
        context = _concept(desk, concept, _SHOWN)
        if finding:
            cues = dict(finding.cues)
            if cues.get("supplied", 1) < 1:
                cues["standards"] = cues.pop("supplied")
            reasons = [label for cue, label in _CUES.items() if cues.get(cue, 0) >= _STRONG_CUE]
            context["reasons"] = reasons or ([_("Stands out from the words around it")] if finding.cues else [])
    elif kind in (ProposalKind.RELATION, ProposalKind.OUTSIDE, ProposalKind.DOUBT):
        triple: Any = tuple(key.split(" "))
        link = desk.links.get(triple) or desk.outside.get(triple)
        if link is None and proposal and not desk.is_hidden(proposal):
            link = desk.outside_link(proposal) if is_outside(proposal.tail) else desk.relation(proposal)
        context = _link(desk, link, proposal or desk.proposals.get(f"outside {key}")) if link else {}
    elif proposal and finding and kind in CONTRIBUTED:
        if not desk.is_hidden(proposal):
            context = {"contribution": finding, "sides": _sides(desk, list(living_concepts(desk, finding)), 0)}
    elif proposal and finding:
        # The one that stays comes second, as in the card's heading.
        keys = (
            sorted([proposal.tail, proposal.head], key=lambda each: desk.follow(each) in desk.concepts)
            if kind == ProposalKind.MERGE
            else [proposal.head]
        )
        context = {"reason": finding.reason, "sides": _sides(desk, keys, 1)}
        context["standard"] = desk.standards.get(proposal.tail) if kind == ProposalKind.ALIGNMENT else None
    return {"html": render_to_string("vetting/card.html", context), "definition": concept.definition if concept else ""}


def highlighted(desk: Desk, text: str, names: Iterable[str] = ()) -> SafeString:
    """Plain text, with its formulas set and the names marked whatever their case, number and hyphens."""
    patterns = [_pattern(name) for name in sorted(set(names), key=len, reverse=True)[:40] if re.search(r"\w", name)]
    named = re.compile(f"({'|'.join(patterns) or '(?!)'})", re.IGNORECASE)
    html: list[str] = []
    for place, piece in enumerate(_FORMULA.split(text)):
        if place % 2:
            html.append(Reader(desk.course.pk).markdown(piece, inline=True))
        else:
            parts = enumerate(named.split(piece))
            html += [format_html("<mark>{}</mark>", part) if at % 2 else escape(part) for at, part in parts]
    return mark_safe("".join(html))


def _pattern(name: str) -> str:
    if has_chinese(name):
        return re.escape(name)
    forms = []
    for word in filter(None, re.split(r"[\s\-‐‑–]+", name)):
        one = singular(word)
        spellings = {word, one, *([one + "s", one + "es", one.removesuffix("y") + "ies"] if len(one) > 2 else [])}
        forms.append(f"(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})")
    return r"(?<![a-zà-ÿ0-9])" + r"[\s\-‐‑–]?".join(forms) + r"(?![a-zà-ÿ0-9])"


def _concept(desk: Desk, concept: Concept, passages: int) -> dict[str, Any]:
    return {
        "concept": concept,
        "aliases": concept.names[1:],
        "attributes": concept.attributes.items(),
        "definition": highlighted(desk, concept.definition),
        "from_notes": desk.is_from_notes(concept),
        "passages": [_passage(desk, each, concept.names) for each in concept.passages[:passages]],
    }


def _sides(desk: Desk, keys: list[str], passages: int) -> list[dict[str, Any]]:
    followed = list(map(desk.follow, keys))
    concepts = map(desk.concept, followed if len(set(followed)) == len(keys) else keys)
    return [_concept(desk, each, passages) for each in concepts if each]


def _link(desk: Desk, link: Relation | OutsideLink, proposal: Proposal | None) -> dict[str, Any]:
    argument = desk.argument(proposal) if proposal else None
    context: dict[str, Any] = {"reason": (argument or link).reason}
    if proposal and proposal.predicted and not argument and (proposal.kind == ProposalKind.DOUBT or not link.reason):
        context["reason"] = _("The evidence for this is in a course that you may not read.")
    if isinstance(link, OutsideLink):
        sides, names = _sides(desk, [link.concept], 0), [link.name]
        context["outsider"] = link.label, highlighted(desk, argument.definition if argument else "")
        context["discloses"] = proposal and proposal.kind == ProposalKind.OUTSIDE and proposal.verdict == Verdict.OPEN
    else:
        sides, names = _sides(desk, [link.head, link.tail], 0), []
        context["qualifiers"] = link.qualifiers.items()
    names += [name for side in sides for name in side["concept"].names]
    evidence = (argument and argument.evidence) or link.evidence
    return context | {"sides": sides, "passages": [_passage(desk, each, names) for each in evidence[:_SHOWN]]}


def _passage(desk: Desk, passage: Passage, names: Iterable[str]) -> dict[str, Any]:
    page = ""
    if passage.page:
        page = (_("slide %(page)d") if passage.source in desk.decks else _("page %(page)d")) % {"page": passage.page}
    time = "" if passage.seconds is None else "{}:{:02}".format(*divmod(passage.seconds, 60))
    where = [passage.source, page, time, passage.heading, _("speaker's notes") if passage.note else ""]
    return {"text": highlighted(desk, passage.text, names), "where": " · ".join(filter(None, where))}
