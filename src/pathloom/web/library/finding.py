"""The teacher's search and filters."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from unicodedata import normalize

from django.utils.translation import gettext_lazy as _

from pathloom.engine.course import Resource, ResourceKind
from pathloom.web.courses.api import Content, Course, file_names
from pathloom.web.library.derived import texts_of

KINDS = {
    ResourceKind.TEXT: (_("Text"), "book"),
    ResourceKind.DOCUMENT: (_("Document"), "news"),
    ResourceKind.PICTURE: (_("Picture"), "image"),
    ResourceKind.VIDEO: (_("Video"), "play"),
    ResourceKind.LINK: (_("Link"), "globe"),
}
STATES = {
    "suggested": _("With suggestions"),
    "untagged": _("With no concept"),
    "staff": _("For staff only"),
    "missing": _("File is missing"),
}


@dataclass(frozen=True)
class Search:
    q: str = ""
    kind: str = ""
    concept: str = ""
    state: str = ""

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Search":
        return cls(*(query.get(name, "").strip() for name in ("q", "kind", "concept", "state")))

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def run(self, course: Course, draft: Content, suggested: Collection[str]) -> list[Resource]:
        """In the draft's order, but those with every word in their title first."""
        kept = file_names(course) if self.state == "missing" else set()

        def has_state(each: Resource) -> bool:
            states = (each.key in suggested, not each.concepts, each.staff_only, each.file and each.file not in kept)
            return bool(dict(zip(STATES, states, strict=True)).get(self.state, True))

        found = [
            each
            for each in draft.resources
            if self.kind in ("", each.kind) and self.concept in ("", *each.concepts) and has_state(each)
        ]
        if not (words := normalize("NFKC", self.q).casefold().split()[:10]):
            return found
        texts, names = texts_of(course, draft), dict(course.filings.values_list("resource", "file_name"))

        def holds(*parts: str) -> bool:
            text = " ".join(parts).casefold()
            return all(word in text for word in words)

        def words_of(each: Resource) -> list[str]:
            concepts = (draft.concept_by_key[key].title for key in each.concepts if key in draft.index)
            written = (each.title, each.summary, each.body, *concepts)
            own = [words for text in written for words in (text.main, *text.translations.values())]
            return [*own, *each.keywords, each.url, names.get(each.key, ""), texts.get(each.key, "")]

        return sorted((each for each in found if holds(*words_of(each))), key=lambda each: not holds(each.title.main))
