"""Prerequisites that no sentence states: the scorer's likely pairs, each with its reason."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from pathloom.engine.course import Relation, RelationKind
from pathloom.engine.extraction.material import BlockKind
from pathloom.engine.extraction.relations.phrases import end_of, start_of
from pathloom.engine.extraction.relations.prerequisites import Scorer
from pathloom.engine.extraction.relations.usage import Usage
from pathloom.translation import gettext as _

MIN_GUESS = 0.35
_EVERYDAY_SECTIONS = 10
_EVERYDAY_WEIGHT = 0.55
_LISTED = re.compile(
    r"(?:[\s,|/(、和与及或]|[也又]被?称为|\b(?:and|or|vs\.?|versus|an?|the|(?:is|are) also(?: often)? called)(?!\w))*",
    re.IGNORECASE,
)


def inferred_relations(scorer: Scorer) -> Iterator[Relation]:
    usage, pairs = scorer.usage, scorer.candidates()
    everyday = _everyday_words(usage)
    for pair, forward, backward in zip(pairs, *scorer.chances(pairs), strict=True):
        head, tail = pair if forward >= backward else pair[::-1]
        chance = float(max(forward, backward))
        if head in everyday and all(span.key != head for span in usage.titles[tail].spans):
            chance *= _EVERYDAY_WEIGHT
        if chance >= MIN_GUESS and (relation := _explained(usage, head, tail, chance)):
            yield relation


def _everyday_words(usage: Usage) -> set[str]:
    """Such as "change" or "people": all over a text that defines its terms, yet never defined.

    The scorer was fitted on glossaries, which have none, and would take them for the basis of everything.
    """
    undefined = [key for key, concept in usage.concepts.items() if not concept.definition]
    if len(undefined) > 0.8 * len(usage.concepts):
        return set()
    common = (key for key in undefined if len(usage.sections[key]) >= _EVERYDAY_SECTIONS)
    return {key for key in common if len(usage.titles[key].words) == 1}


def _explained(usage: Usage, head: str, tail: str, confidence: float) -> Relation | None:
    """None for peers, which the text only lists side by side."""
    evidence, both = usage.introduction(tail), usage.sentences[head] & usage.sentences[tail]
    nearest = sorted(both, key=lambda at: (abs(at - usage.home[tail]), at))
    telling = list(islice((at for at in nearest if not _listed_together(usage, at, head, tail)), 2))
    if any(span.key == head for span in usage.definitions[tail].spans):
        reason = _("The definition of “%(tail)s” uses “%(head)s”.")
    elif any(span.key == head for span in usage.titles[tail].spans):
        reason = _("The name “%(tail)s” builds on “%(head)s”.")
    elif telling:
        reason = _("The text uses “%(head)s” when it speaks of “%(tail)s”.")
        evidence = tuple(map(usage.passage, telling))
    elif under := _under_heading(usage, head, tail):
        reason = _("What stands under “%(tail)s” uses “%(head)s”.")
        evidence = tuple(map(usage.passage, under[:2]))
    elif both or _in_one_list(usage, head, tail):
        return None
    else:
        reason = _("They come up in the same topics, and “%(head)s” seems the more basic.")
        evidence = usage.introduction(head) + evidence
    reason %= {"head": usage.title(head), "tail": usage.title(tail)}
    return Relation(head, RelationKind.PREREQUISITE, tail, min(confidence, 0.95), reason, evidence)


def _under_heading(usage: Usage, key: str, topic: str) -> list[int]:
    """The sentences that use a concept in a section whose heading names the topic alone."""
    headings = (at for at in usage.sentences[topic] if usage.corpus.sentences[at].kind is BlockKind.HEADING)
    sections = {usage.section_of[at] for at in headings if len(usage.spans[at]) == 1}
    return sorted(at for at in usage.sentences[key] if usage.section_of[at] in sections) if sections else []


def _listed_together(usage: Usage, number: int, *keys: str) -> bool:
    sentence, spans = usage.corpus.sentences[number], usage.spans[number]
    places = [at for at, span in enumerate(spans) if span.key in keys]
    return all(
        _LISTED.fullmatch(sentence.text[end_of(sentence.words, left) : start_of(sentence.words, right)])
        for left, right in pairwise(spans[places[0] : places[-1] + 1])
    )


def _in_one_list(usage: Usage, *keys: str) -> bool:
    """Each is introduced by a bullet or a row, at one depth under one heading."""
    homes = [usage.corpus.sentences[usage.home[key]] for key in keys if key in usage.home]
    places = {(usage.section_of[each.number], each.kind, usage.corpus.block_of(each).level) for each in homes}
    return len(homes) == len(keys) and len(places) == 1 and homes[0].kind in (BlockKind.ITEM, BlockKind.TABLE)
